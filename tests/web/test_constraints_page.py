"""What each constraint, and each kind of table, adds to the crossword page."""
