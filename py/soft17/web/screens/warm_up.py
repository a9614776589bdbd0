"""Doing, while the page is idle, what browsers put off until the first deal needs it."""

from collections.abc import Generator

from pyscript import document, window

from soft17.career.save import SAVE, Save
from soft17.career.store import stored_texts
from soft17.engine.cards import DECK
from soft17.web.app import App
from soft17.web.background import Urgency


def install(app: App) -> None:
    app.background.start("rehearsal", _rehearse(app.seat.rules.table), urgency=Urgency.LATER)
    app.background.start("faces", _read_faces(), urgency=Urgency.LATER)


def _rehearse(table: str) -> Generator[None, None, None]:
    """Each part of the interpreter is compiled on first use, so play a round that nobody sees."""
    save = Save()
    seat = save.seat(table)
    yield
    seat.deal()
    while seat.in_round:
        yield
        seat.play(seat.game.legal_moves[-1])
    yield
    stored_texts(SAVE, save)


def _read_faces() -> Generator[None, None, None]:
    """A card's picture is parsed when a style first uses it."""
    probe = document.createElement("i")
    for card in DECK:
        probe.setAttribute("data-card", str(card))
        document.body.append(probe)
        window.getComputedStyle(probe).getPropertyValue("background-image")
        probe.remove()
        yield
