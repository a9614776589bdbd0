"""Soft 17: blackjack, and the exact worth of every move."""

from typing import TYPE_CHECKING

from soft17.engine.game import Game
from soft17.engine.moves import IllegalMove

if TYPE_CHECKING:
    from soft17.api import forecast, house_edge, move_values, round_odds, side_bet_edge, simulate

__all__ = [
    "Game",
    "IllegalMove",
    "forecast",
    "house_edge",
    "move_values",
    "round_odds",
    "side_bet_edge",
    "simulate",
]


def __getattr__(name: str) -> object:
    # The page deals its first card before the solver has been downloaded.
    if name in __all__:
        from soft17 import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
