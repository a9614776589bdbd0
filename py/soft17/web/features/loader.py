"""Downloads the features, and registers their screens and parts."""

from collections.abc import Callable
from importlib import import_module
from time import perf_counter

from soft17.web.features import FEATURES
from soft17.web.platform import boot
from soft17.web.platform.dom import root
from soft17.web.platform.timers import next_task, spawn
from soft17.web.shell.controls import Controls
from soft17.web.shell.modes import Modes
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part, Parts
from soft17.web.table.commentary import is_unusual
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import plain_button

SELF_STARTING = "features"
"""The name of the download that holds every feature that loads at start-up."""
BOXES = "boxes"
"""The feature that loads once a table has several boxes or a side bet."""
GAMES = "games"
"""The feature that loads once a table has the rules of another game."""
IMPORT_SLICE = 0.008
"""Seconds."""


async def _import_in_slices(modules: list[str]) -> None:
    """Keep the page responsive. A task for each module would cost too much time."""
    began = perf_counter()
    for module in modules:
        import_module(module)
        if perf_counter() - began > IMPORT_SLICE:
            await next_task()
            began = perf_counter()


class Features(Part):
    parts: Parts
    controls: Controls
    notices: Notices
    modes: Modes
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
            modules, texts, waiting = await boot.download(name)
        except OSError:
            self._report_failure(name, await boot.superseded())
            return
        self.t.catalogue |= texts
        await _import_in_slices([module for module in modules if module.startswith("soft17.")])
        from soft17.web.shell.sheet import Sheet

        self._sheet = self.parts.get(Sheet)
        registry = self._sheet.registry
        for feature in FEATURES if name == SELF_STARTING else [name]:
            if feature in waiting:
                registry.add_stubs(feature, waiting[feature], self.load)
                continue
            package = import_module(f"soft17.web.features.{feature}")
            for kind in getattr(package, "SCREENS", ()):
                registry.add(kind)
            for kind in getattr(package, "PARTS", ()) or getattr(package, "ON_DEMAND_PARTS", ()):
                await next_task()
                self.parts.get(kind)
        if name == SELF_STARTING:
            self.controls.on_unhandled = None
            self.modes.drop_unclaimed()
            registry.complete.emit()
            self.signals.seated.connect(self._load_for_table)
            self._load_for_table()
            root().setAttribute("data-loaded", "")
            if self._pending_action:
                self._pending_action()
        else:
            registry.feature_arrived(name)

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
