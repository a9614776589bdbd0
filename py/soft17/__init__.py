"""Soft 17: blackjack, and the exact worth of every move."""

from typing import TYPE_CHECKING

from soft17.engine.game import Game
from soft17.engine.moves import IllegalMove

if TYPE_CHECKING:
    from soft17.odds.public import house_edge, move_values

__all__ = ["Game", "IllegalMove", "house_edge", "move_values"]


def __getattr__(name: str) -> object:
    # The page deals its first card before the solver has been downloaded.
    if name in ("house_edge", "move_values"):
        from soft17.odds import public

        return getattr(public, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
