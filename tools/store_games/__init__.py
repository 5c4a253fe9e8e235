"""Write tests/stored/VERSION.sqlite, which later releases must resume.

`python -m tools.store_games` plays the games on the real bot, in a simulated server.
"""

from tools.store_games.moves import next_move, person_at

__all__ = ["next_move", "person_at"]
