"""Opens the screens that the URL or the browser's history names."""

import json
from functools import partial

from soft17.profile.links import PRACTICE_PARAMETERS
from soft17.profile.profile import Profile
from soft17.web.platform.address import Address
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.registry import ScreenRegistry
from soft17.web.shell.seating import Seating
from soft17.web.shell.sheet import Sheet
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState

LONGEST_NAME = 40


class Navigation(Part):
    profile: Profile
    table: TableState
    signals: TableSignals
    registry: ScreenRegistry
    seating: Seating
    notices: Notices
    address: Address
    sheet: Sheet

    def start(self) -> None:
        self._started = False
        self.address.moved.connect(self._follow_history)
        self.registry.complete.connect(self._begin)

    def actions(self) -> Actions:
        return {
            "place": self._go,
            "menu": lambda _: self._go("learn"),
            "lobby": lambda _: self._go("play"),
        }

    def _go(self, place: str) -> None:
        self.sheet.show(self.registry.kinds[place](), keep=0)

    def _begin(self) -> None:
        """Open the screen in the URL.

        A background tab does so later, once it is allowed to play.
        """
        self.signals.offered.connect(self._open_address)
        self._open_address()

    def _open_address(self) -> None:
        if self._started or self.profile.store.read_only:
            return
        self._started = True
        query = self.address.query
        if "screen" not in query:
            if self.address.visits:
                self._follow_history()
            return
        name = query["screen"].strip().lower().replace("analyze", "analyse")
        self.registry.when_loaded([name], partial(self._open_linked, name))

    def _open_linked(self, name: str) -> None:
        query, kind = self.address.query, self.registry.kinds.get(name)
        own = {key: query[key] for key in kind.parameters if key in query} if kind else {}
        table = query if "cards" in query else {k: query[k] for k in query if k not in own}
        self.address.set({key: value for key, value in table.items() if key != "screen"})
        if "cards" not in query and table.keys() & {"table", "room", *PRACTICE_PARAMETERS}:
            self.seating.follow_link(self.address.query)
        if kind and kind.place:
            if kind.only_at not in ("", self.table.seat.rules.table):
                # `enter` would lay the felt out, to give it a focus that the screen then takes.
                self.address.set({})
                self.seating.follow_link({"table": kind.only_at})
            self.sheet.show(kind(json.dumps(own) if own else ""))
        else:
            unknown = self.t("menu.no_screen", value=query["screen"][:LONGEST_NAME])
            self.notices.show("screen", unknown)

    def _follow_history(self) -> None:
        if self._started:
            self.registry.when_loaded(
                [name for name, *_ in self.address.visits], self._reopen_screens
            )

    def _reopen_screens(self) -> None:
        """Make the open screens match the history entry. Stop at one that cannot be reopened."""
        sheet, visits, keep = self.sheet, self.address.visits, 0
        for screen, (name, *_) in zip(sheet.screens, visits, strict=False):
            if screen.name != name:
                break
            keep += 1
        more = []
        for name, value, _ in visits[keep:]:
            kind = self.registry.kinds.get(name)
            if not kind or kind.only_at not in ("", self.table.seat.rules.table):
                break
            more.append(kind(value))
        sheet.replace_top(keep, more)
        sheet.sync_address()
