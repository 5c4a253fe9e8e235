"""The Discord front end: interactions come in, and messages go out."""
