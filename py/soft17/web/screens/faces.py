"""Having the browser read each card's picture while it is idle, and not as the card is dealt."""

from collections.abc import Generator

from pyscript import document, window

from soft17.engine.cards import DECK
from soft17.web.app import App
from soft17.web.background import Urgency


def install(app: App) -> None:
    app.background.start("faces", _read_faces(), urgency=Urgency.LATER)


def _read_faces() -> Generator[None, None, None]:
    probe = document.createElement("i")
    for card in DECK:
        probe.setAttribute("data-card", str(card))
        document.body.append(probe)
        window.getComputedStyle(probe).getPropertyValue("background-image")
        probe.remove()
        yield
