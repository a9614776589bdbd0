"""Every screen by its name, including those whose feature has not loaded yet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from soft17.signal import Signal
from soft17.web.platform.dom import first, root
from soft17.web.shell.parts import Part
from soft17.web.shell.screen import Screen
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import icon


class _Stub(NamedTuple):
    """Where a screen that has not loaded comes from."""

    feature: str
    load: Callable[[str], object]
    at_hand: bool


class _Wait(NamedTuple):
    """The download that the player is waiting for, and what to do when it arrives."""

    feature: str
    resume: Callable[[], None]


class ScreenRegistry(Part):
    table: TableState
    signals: TableSignals

    def start(self) -> None:
        self.kinds: dict[str, type[Screen]] = {}
        """Each screen's class. One that has not loaded is a stub, which can only be listed."""
        self.added: Signal[[str]] = Signal()
        self.complete: Signal[[]] = Signal()
        """Every feature has added its screens or their stubs."""
        self._stubs: dict[str, _Stub] = {}
        self._wait: _Wait | None = None
        self.signals.dealt.connect(self.stop_waiting)
        self.signals.moved.connect(lambda _position, _move: self.stop_waiting())

    def add(self, kind: type[Screen]) -> None:
        self.kinds[kind.name] = kind
        self._stubs.pop(kind.name, None)
        self.added.emit(kind.name)

    def add_stubs(
        self,
        feature: str,
        screens: list[dict[str, str]],
        load: Callable[[str], object],
        *,
        at_hand: bool,
    ) -> None:
        """List a feature's screens now, and load the feature when one of them is wanted.

        One that is `at_hand` has been downloaded, so `load` is done when it returns.
        """
        for listing in screens:
            picture = {"picture": icon(listing["picture"])} if "picture" in listing else {}
            self.add(type("Stub", (Screen,), listing | picture))
            self._stubs[listing["name"]] = _Stub(feature, load, at_hand)

    def listed_at(self, place: str) -> list[type[Screen]]:
        """Return a place's screens at this table. Those at hand load, to word their own rows."""
        tables = "", self.table.seat.rules.table
        names = [n for n, k in self.kinds.items() if k.place == place and k.only_at in tables]
        for name in names:
            if (stub := self._stubs.get(name)) and stub.at_hand:
                stub.load(stub.feature)
        return [self.kinds[name] for name in names]

    def preload(self, name: str) -> None:
        """Start to download a screen's feature, if it has not loaded."""
        if stub := self._stubs.get(name):
            stub.load(stub.feature)

    def when_loaded(self, names: list[str], then: Callable[[], object]) -> None:
        """Call `then` once these screens have loaded, unless the player has moved on."""
        if missing := next((name for name in names if name in self._stubs), None):
            feature = self._stubs[missing].feature
            self._set_wait(_Wait(feature, partial(self.when_loaded, names, then)))
            self.preload(missing)
        else:
            self.stop_waiting()
            then()

    def waiting_for(self, feature: str) -> Callable[[], None] | None:
        """Return what the player asked for, if that is waiting for this feature."""
        return self._wait.resume if self._wait and self._wait.feature == feature else None

    def feature_arrived(self, feature: str) -> None:
        if resume := self.waiting_for(feature):
            # A tap on Deal or a move reaches Python a frame late, and still calls the screen off.
            (self.stop_waiting if first("#controls [data-pressed]") else resume)()

    def stop_waiting(self) -> None:
        self._set_wait(None)

    def _set_wait(self, wait: _Wait | None) -> None:
        if wait or self._wait:
            self._wait = wait
            root().toggleAttribute("data-fetching", bool(wait))
