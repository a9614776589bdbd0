"""Where the player sits: at the table that the address or the lobby names, or at a practice."""

from soft17.profile.links import LinkError, linked_room, linked_table, practice_seat
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.web.platform import boot
from soft17.web.platform.address import Address
from soft17.web.platform.dom import find_all
from soft17.web.shell.modes import Modes
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part
from soft17.web.table.mode import Practice
from soft17.web.table.table import Table
from soft17.web.ui import Texts

VIEW = "view"
"""The stored name of the last table and room, which the loader reads before the first paint."""


class Seating(Part):
    profile: Profile
    table: Table
    modes: Modes
    notices: Notices
    address: Address

    def start(self) -> None:
        self.table.seated.connect(self._on_seated)

    def actions(self) -> Actions:
        return {"enter": self.enter, "step-down": self._step_down}

    def open_address(self) -> bool:
        """Sit where the address says. False if it makes no sense, and a normal game stands in."""
        query, table, as_linked = self.address.query, self.table.seat.rules.table, True
        if "screen" in query and "cards" not in query:
            # The rest may be the screen's own, such as the board's.
            query = {name: query[name] for name in ("lang", "room") if name in query}
        try:
            linked = linked_table(query)
            if "cards" in query:
                # A link means the same to everyone, wherever they last played.
                self.table.sit(Practice(practice_seat(query, linked or "classic")))
            else:
                self._go(linked or table, linked_room(query, linked or table))
        except LinkError as error:
            as_linked = False
            self._go(table)
            self.notices.show("link", _link_message(self.t, error))
        languages = [str(a.getAttribute("hreflang")).lower() for a in find_all("#languages a")]
        if query.get("lang", boot.language()).lower() not in languages:
            self.notices.show("lang", _link_message(self.t, LinkError("lang", query["lang"])))
        return as_linked

    def practise(self, query: dict[str, str]) -> None:
        self.practise_at(practice_seat(query, query["table"]), query)

    def practise_at(self, seat: Seat, query: dict[str, str]) -> None:
        self.address.set(query)
        self.table.sit(Practice(seat))
        self.table.dock.focus()

    def enter(self, place: str) -> None:
        """Such as `hall novice`."""
        self.address.set({})
        self._go(*place.split())
        self.table.dock.focus()

    def _go(self, table: str, room: str | None = None) -> None:
        """A waiting round keeps its room."""
        mode = self.modes.at(table)
        seat = mode.seat
        if room and room != seat.game.room.id and not seat.in_round:
            seat.enter(room)
            mode.save()
        self.table.sit(mode)

    def _step_down(self, room: str) -> None:
        table = self.table
        table.seat.enter(room)
        table.mode.save()
        if not table.practising:
            self.address.set({})
        table.redraw()
        table.dock.focus()

    def _on_seated(self) -> None:
        seat = self.table.seat
        table, room = seat.rules.table, seat.game.room.id
        if not isinstance(self.table.mode, Practice):
            self.profile.store.write({VIEW: f"{table} {room}".strip()})


def _link_message(t: Texts, error: LinkError) -> str:
    if error.limit:
        return t("table.link.too_many", card=error.value, limit=error.limit)
    if error.parameter in ("cards", "table", "lang"):
        return t(f"table.link.{error.parameter}", value=error.value)
    return t("table.link.other", parameter=error.parameter, value=error.value)
