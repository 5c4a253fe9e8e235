"""The rules of each game: pure functions from a state and a move to the next state."""
