"""Runs the slow first-time work before the first deal needs it."""

from soft17.engine import DECK
from soft17.odds.cache import OddsCache
from soft17.odds.hands import prepare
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
    cache: OddsCache

    def start(self) -> None:
        self.background.start("warm-up", self._warm_up(), urgency=Urgency.LATER)

    def _warm_up(self) -> Search[None]:
        yield from self._play_hidden_round()
        for card in DECK:
            yield
            preload_card_face(str(card))
        # The coach would otherwise do this while cards move. It is also enough work for Chromium
        # to cache the interpreter's compiled code, which shortens the next visit.
        yield from prepare(self.cache, self.table.seat.rules)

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
