"""Which mode each table is in, and the bar above the felt that names it."""

from collections.abc import Callable

from soft17.engine import TABLES, Game
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.profile.shuffling import Shuffler
from soft17.web.platform.dom import root
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Part
from soft17.web.table.mode import Mode, Practice, ScoredPlay
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.table.table import Table

UNDER_WAY = "modes"
"""The stored name of the modes that are under way, as words such as `test-shoe:casino`."""


class _Loading(Mode):
    """Stands in for a mode whose feature has not loaded, so that Deal bets no real points."""

    aided = False

    def __init__(self, table: str, explain: Callable[[], object]) -> None:
        super().__init__(Seat(Game(table, rng=Shuffler())))
        self._explain = explain

    def before_deal(self) -> bool:
        self._explain()
        return False


class Modes(Part):
    """A mode that is under way takes over its table, across reloads and visits to other tables."""

    profile: Profile
    table: Table
    state: TableState
    signals: TableSignals
    notices: Notices

    def start(self) -> None:
        stored = (word.partition(":") for word in (self.profile.store.get(UNDER_WAY) or "").split())
        self._under_way: dict[str, Mode] = {
            name: _Loading(table, lambda: self.table.say(self.t("table.waiting")))
            for name, _, table in stored
            if table in TABLES
        }
        self.signals.seated.connect(self._show_mode)

    @property
    def names(self) -> dict[str, str]:
        """By table, the name of the mode that holds it."""
        return {mode.seat.rules.table: name for name, mode in self._under_way.items()}

    def at(self, table: str) -> Mode:
        """Return the mode registered last at this table, or else ordinary play."""
        name = self.names.get(table)
        return self._under_way[name] if name else ScoredPlay(self.profile, table)

    def register(self, name: str, mode: Mode | None) -> None:
        """Set a feature's mode, or None if it has none under way.

        A feature calls this when it starts, when the profile is reloaded, and when its mode
        begins or ends. `name` is that of the mode's own screen, whose title the lobby shows.
        """
        before = self._under_way.pop(name, None)
        if mode:
            self._under_way[name] = mode
        self._store()
        here = self.state.seat.rules.table
        affected = here in (one.seat.rules.table for one in (before, mode) if one)
        if affected and not isinstance(self.state.mode, Practice):
            self.table.sit(self.at(here))

    def drop_unclaimed(self) -> None:
        """Once the features have loaded, free any table whose stored mode none has registered."""
        for name, mode in list(self._under_way.items()):
            if isinstance(mode, _Loading):
                self.register(name, None)

    def _store(self) -> None:
        words = (f"{name}:{mode.seat.rules.table}" for name, mode in self._under_way.items())
        if (text := " ".join(words) or None) != self.profile.store.get(UNDER_WAY):
            self.profile.store.write({UNDER_WAY: text})

    def _show_mode(self) -> None:
        mode = self.state.mode
        root().toggleAttribute("data-unaided", not mode.aided)
        if notice := mode.notice(self.t):
            self.notices.show("practice", *notice, closable=False)
        else:
            self.notices.hide("practice")
