"""Runs the browser's slow first-time work before the first deal needs it."""

from soft17.engine import DECK
from soft17.odds.search import Search
from soft17.profile.save import SAVE, Save
from soft17.storage.store import stored_texts
from soft17.web.platform.dom import preload_card_face
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.parts import Part
from soft17.web.table.state import TableState


class WarmUp(Part):
    table: TableState
    background: Background

    def start(self) -> None:
        self.background.start("warm-up", self._play_hidden_round(), urgency=Urgency.LATER)

    def _play_hidden_round(self) -> Search[None]:
        """Play a hidden round, since the browser compiles the interpreter's code on first use."""
        save = Save()
        seat = save.seat(self.table.seat.rules.table)
        yield
        seat.deal()
        while seat.in_round:
            yield
            seat.play(seat.game.legal_moves[-1])
        yield
        stored_texts(SAVE, save)
        for card in DECK:
            yield
            preload_card_face(str(card))
