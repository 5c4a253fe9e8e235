"""What a player could have done better in a finished game. Each works from a `History`."""
