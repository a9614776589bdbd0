"""What happens at the table, for the screens and parts that react to it."""

from soft17.engine import Move, Position, VisibleRound
from soft17.engine import events as ev
from soft17.signal import Signal


class TableSignals:
    def __init__(self) -> None:
        self.seated: Signal[[]] = Signal()
        """The table was redrawn, because the seat, the room, the rules or the save changed."""
        self.dealt: Signal[[]] = Signal()
        """A round was dealt and saved. Its cards have yet to move."""
        self.moved: Signal[[Position, Move]] = Signal()
        """A move was made from this position, and saved. Its cards have yet to move."""
        self.shown: Signal[[VisibleRound]] = Signal()
        """An event has landed on the felt."""
        self.other_played: Signal[[ev.HandDrew | ev.MoveMade]] = Signal()
        """Another player drew or moved. At instant speed, no `shown` follows this."""
        self.settled: Signal[[]] = Signal()
        """A round's result is on show."""
        self.offered: Signal[[]] = Signal()
        """The buttons came on, or the next bet changed."""
