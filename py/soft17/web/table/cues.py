"""What the page tells the player by ear: sounds, and words for screen readers."""

from soft17.signal import Signal
from soft17.web.platform.dom import find
from soft17.web.ui import el


class Sounds:
    """Asks for sounds by name. The sound feature plays them, once it has loaded."""

    def __init__(self) -> None:
        self.requested: Signal[[str]] = Signal()

    def play(self, name: str) -> None:
        self.requested.emit(name)


class Announcer:
    """The table's live region, which screen readers read aloud."""

    def __init__(self) -> None:
        self._log = find("#announcer")

    def announce(self, text: str) -> None:
        self._log.insertAdjacentHTML("beforeend", el("p", text))

    def clear(self) -> None:
        self._log.textContent = ""
