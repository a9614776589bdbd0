"""A round as the little that is needed to play it again."""

from typing import NamedTuple

from soft17.engine.cards import Card, expand_counts
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.engine.round import Opening, Round
from soft17.engine.shoe import Shoe


class Script(NamedTuple):
    opening: Opening
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, played: Round) -> "Script":
        return cls(played.opening, tuple(played.cards), tuple(played.moves))

    def replay(self) -> tuple[Round, list[Position]]:
        """The round, with its events, and the position before each move.

        Raises ValueError where the cards and moves do not make a round.
        """
        opening = self.opening
        shoe = Shoe.stacked(opening.rules, None, self.cards, expand_counts(opening.seen))
        played, positions = Round(opening, shoe), []
        for move in self.moves:
            positions.append(played.position)
            played.play(move)
        if tuple(played.cards) != self.cards:
            raise ValueError("the cards do not match the moves")
        return played, positions
