"""The record of a round: its setup, cards and moves, which are enough to play it again."""

from typing import NamedTuple

from soft17.engine.cards import Card
from soft17.engine.moves import Move, scripted
from soft17.engine.position import Position
from soft17.engine.round import Round
from soft17.engine.round_setup import RoundSetup
from soft17.engine.shoe import Shoe


class RoundLog(NamedTuple):
    setup: RoundSetup
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    others_moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, played: Round) -> "RoundLog":
        moves = tuple(played.moves), tuple(played.others_moves)
        return cls(played.setup, tuple(played.cards), *moves)

    def replay(self) -> tuple[Round, list[Position]]:
        """Play the round again. Return it, with the position before each of the player's moves.

        Raises ValueError where the cards and moves do not make a round.
        """
        setup = self.setup
        shoe = Shoe.stacked(setup.rules, None, self.cards, list(setup.seen))
        played, positions = Round(setup, shoe, scripted(self.others_moves)), []
        for move in self.moves:
            positions.append(played.position)
            played.play(move)
        if self.of(played) != self:
            raise ValueError("the cards do not match the moves")
        return played, positions
