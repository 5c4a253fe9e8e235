"""What the command line says when it can't go on. Like the log, it is always in English."""


class UsageError(Exception):
    """One line that names the argument at fault."""
