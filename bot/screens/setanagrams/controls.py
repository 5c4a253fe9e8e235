"""The kinds of control that only Setanagrams has."""

from bot.screens.controls import ControlKind

CALL_WORD = ControlKind[()]("call-word")
PASS_GRID = ControlKind[()]("pass-grid")
