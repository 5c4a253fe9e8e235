"""The live table's server: it serves the page, and a socket for each person who has it open."""
