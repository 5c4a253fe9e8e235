import pytest


@pytest.fixture
def quick_searches(monkeypatch):
    """For tests that need many positions, and don't mind how well they are played."""
    monkeypatch.setattr("bot.players.crossword._REBUILDS", 3)
    monkeypatch.setattr("bot.players.crossword._REBUILDS_WHEN_HARD", 3)
    monkeypatch.setattr("bot.players.hints.crossword._REBUILDS", 3)
    monkeypatch.setattr("bot.games.crossword.weave.EFFORT", 2000)
