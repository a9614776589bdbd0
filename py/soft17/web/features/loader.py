"""Downloads the features, and registers their screens and parts."""

from collections.abc import Callable, Iterable
from importlib import import_module
from time import perf_counter

from soft17.odds.search import Search, finish
from soft17.profile.profile import Profile
from soft17.web.features import FEATURES
from soft17.web.platform import boot
from soft17.web.platform.address import Address
from soft17.web.platform.dom import root
from soft17.web.platform.timers import next_task, spawn
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.controls import Controls
from soft17.web.shell.modes import Modes
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part, Parts
from soft17.web.shell.playing import Playing
from soft17.web.table.commentary import is_unusual
from soft17.web.table.pacing import FRAME
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import plain_button

SELF_STARTING = "features"
"""The name of the download that holds every feature that loads at start-up."""
BOXES = "boxes"
"""The feature that loads once a table has several boxes or a side bet."""
GAMES = "games"
"""The feature that loads once a table has the rules of another game."""
JOB = "start-up"
IMPORT_SLICE = 0.008
"""Seconds."""


def _import(modules: list[str]) -> Search[None]:
    for module in modules:
        if module.startswith("soft17."):
            import_module(module)
            yield


async def _run_in_slices(steps: Iterable[object]) -> None:
    """Keep the page responsive. A background job would wait behind a screen's long search."""
    began = perf_counter()
    for _ in steps:
        if perf_counter() - began > IMPORT_SLICE:
            await next_task()
            began = perf_counter()


class Features(Part):
    parts: Parts
    profile: Profile
    address: Address
    background: Background
    controls: Controls
    notices: Notices
    modes: Modes
    playing: Playing
    table: TableState
    signals: TableSignals

    def start(self) -> None:
        self._requested: set[str] = set()
        self._pending_action: Callable[[], None] | None = None
        self._retry: Callable[[], object] = self.load
        self.controls.on_unhandled = self._defer_action

    def actions(self) -> Actions:
        return {"load-features": self._try_again}

    def load(self, name: str = SELF_STARTING) -> None:
        if name not in self._requested:
            self._requested.add(name)
            self.notices.hide("features")
            if found := boot.downloaded(name):
                self._take(name, found)
            else:
                spawn(self._download(name))

    def _for_table(self) -> list[str]:
        seat = self.table.seat
        return [BOXES] * seat.shows_boxes + [GAMES] * is_unusual(seat.rules)

    def _load_for_table(self) -> None:
        for name in self._for_table():
            self.load(name)

    def _defer_action(self, action: str, value: str) -> None:
        self._pending_action = self.controls.replay_later(action, value)
        self.load()

    def _try_again(self, _value: str) -> None:
        self.notices.hide("features")
        self._retry()

    async def _download(self, name: str) -> None:
        try:
            found = boot.downloaded(name) or await boot.download(name)
        except OSError:
            self._report_failure(name, await boot.superseded())
            return
        # A pause would only let in the features that an addressed screen goes ahead of.
        if name != SELF_STARTING and not self.controls.before_press:
            await _run_in_slices(_import(found.modules))
        self._take(name, found)

    def _take(self, name: str, found: boot.Download) -> None:
        self.t.catalogue |= found.texts
        if name == SELF_STARTING:
            self._begin(found)
        else:
            self._start_now(name)

    def _begin(self, found: boot.Download) -> None:
        """Start the self-starting features, after any screen that the address names."""
        boot.pause_collector()
        self._screens, self._on_demand = found.screens, found.on_demand
        self._screen_first = self._may_open_first()
        if self._screen_first:
            from soft17.web.shell.navigation import Navigation

            self._list_screens()
            self.controls.before_press = self._hurry
            self.parts.get(Navigation)
            self._sheet.registry.complete.emit()
            self.background.pause(FRAME)  # The screen's first frame comes before more work.

        def start_parts(_: None) -> None:
            self.background.start(JOB, self._start_all(), lambda _: self._finish())

        # The searches of the addressed screen are more urgent than these imports.
        self.background.start(JOB, _import(found.modules), start_parts, Urgency.SOON)

    def _may_open_first(self) -> bool:
        """Return whether the address names a screen that need not wait for the other features.

        It waits for a mode that is under way, which may close it, for the deal that follows an
        update, and in a tab that may not play.
        """
        address = self.address
        waits = self.modes.names or address.note or self.profile.store.read_only
        return bool("screen" in address.query or address.visits) and not waits

    def _list_screens(self) -> None:
        from soft17.web.shell.sheet import Sheet

        self._sheet = self.parts.get(Sheet)
        for feature in FEATURES:
            at_hand = feature not in self._on_demand
            load = self._start_now if at_hand else self.load
            self._sheet.registry.add_stubs(feature, self._screens[feature], load, at_hand=at_hand)

    def _start(self, feature: str) -> Search[None]:
        """Register a feature's screens and start its parts. A second time changes nothing."""
        package = import_module(f"soft17.web.features.{feature}")
        for kind in getattr(package, "SCREENS", ()):
            self._sheet.registry.add(kind)
        for kind in getattr(package, "PARTS", ()) or getattr(package, "ON_DEMAND_PARTS", ()):
            yield
            self.parts.get(kind)

    def _start_now(self, feature: str) -> None:
        finish(self._start(feature))
        self._sheet.registry.feature_arrived(feature)

    def _start_all(self) -> Search[None]:
        if not self._screen_first:
            self._list_screens()
        for feature in FEATURES:
            if feature not in self._on_demand:
                yield from self._start(feature)

    def _hurry(self) -> None:
        """Finish start-up at once, since a press may rely on any part."""
        self.background.cancel(JOB)
        finish(self._start_all())
        self._finish()

    def _finish(self) -> None:
        boot.resume_collector()
        self.controls.on_unhandled = self.controls.before_press = None
        self.modes.drop_unclaimed()
        if not self._screen_first:
            self._sheet.registry.complete.emit()
        self.signals.seated.connect(self._load_for_table)
        self._load_for_table()
        root().setAttribute("data-loaded", "")
        if self._pending_action:
            self.playing.refresh()  # This clears the note about the wait, whatever follows.
            self._pending_action()

    def _report_failure(self, name: str, superseded: bool) -> None:
        t = self.t
        self._requested.remove(name)
        if name == SELF_STARTING:
            words = t("table.features_superseded" if superseded else "table.features_failed")
        elif again := self._sheet.registry.waiting_for(name):
            self._sheet.close()  # It would cover the notice.
            self._retry = again
            words = t("table.screen_superseded" if superseded else "table.screen_failed")
        elif name in self._for_table():
            self._retry = self._load_for_table
            words = t("table.boxes_failed" if name == BOXES else "table.games_failed")
        else:
            return
        reload = plain_button(t("table.storage.reload"), "reload")
        retry = plain_button(t("table.try_again"), "load-features")
        self.notices.show("features", words, reload if superseded else retry)
