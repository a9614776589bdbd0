"""Seats the player at the table that the URL or the lobby names, or at a practice round."""

from soft17.profile.links import (
    PRACTICE_PARAMETERS,
    LinkError,
    linked_room,
    linked_table,
    practice_seat,
)
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.web.platform import boot
from soft17.web.platform.address import Address
from soft17.web.platform.dom import find_all
from soft17.web.shell.modes import Modes
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part
from soft17.web.table.buttons import TableButtons
from soft17.web.table.mode import Practice
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.table.table import Table
from soft17.web.ui import Texts

VIEW = "view"
"""The storage key of the last table and room, which the loader reads before the first paint."""


class Seating(Part):
    profile: Profile
    table: Table
    state: TableState
    signals: TableSignals
    buttons: TableButtons
    modes: Modes
    notices: Notices
    address: Address

    def start(self) -> None:
        self.signals.seated.connect(self._on_seated)
        self.signals.dealt.connect(lambda: self.notices.hide("room"))

    def actions(self) -> Actions:
        return {"enter": self.enter, "step-down": self._step_down}

    def open_address(self) -> bool:
        """Sit where the address says. False if any of it could not be followed."""
        query = self.address.query
        # Beside a screen, a parameter may be that screen's own. The rest is followed as it opens.
        as_linked = self.follow_link({} if "screen" in query and "cards" not in query else query)
        languages = [str(a.getAttribute("hreflang")).lower() for a in find_all("#languages a")]
        if query.get("lang", boot.language()).lower() not in languages:
            self.notices.show("lang", _link_message(self.t, LinkError("lang", query["lang"])))
        return as_linked

    def follow_link(self, query: dict[str, str]) -> bool:
        """Sit where these parameters say, and tell the player of any that cannot be followed."""
        table = self.state.seat.rules.table
        try:
            linked = linked_table(query)
            if "cards" in query:
                # The default is Classic and not the last table, so a link is the same for all.
                self.table.sit(Practice(practice_seat(query, linked or "classic")))
                return True
            room = linked_room(query, linked or table)
            self._sit_at(linked or table, room)
        except LinkError as error:
            self._sit_at(table)
            self.notices.show("link", _link_message(self.t, error))
            return False
        t, own_room = self.t, self.state.seat.game.room.id
        if unused := [name for name in PRACTICE_PARAMETERS if name in query]:
            self.notices.show("link", t("table.link.no_cards", parameters=t.listed(unused)))
        if room and room != own_room:
            rooms = {"room": t(f"table.room.{own_room}"), "linked": t(f"table.room.{room}")}
            self.notices.show("room", t("table.link.round_waits", **rooms))
            unused.append("room")
        if unused:
            # A later reload must not act on what the player was told is left out.
            self.address.set({name: text for name, text in query.items() if name not in unused})
        return not unused

    def reload(self) -> None:
        """Read the profile from the store again, and show the table as it now stands."""
        self.table.reload()

    def seat_changed(self) -> None:
        """Save and redraw the present seat, after a change to its rules, room or balance."""
        self.state.mode.save()
        self.table.redraw()

    def practise(self, query: dict[str, str]) -> None:
        self.practise_at(practice_seat(query, query["table"]), query)

    def practise_at(self, seat: Seat, query: dict[str, str]) -> None:
        self.address.set(query)
        self.table.sit(Practice(seat))
        self.buttons.focus()

    def enter(self, place: str) -> None:
        """Go to a table, or to a table and room such as `hall novice`."""
        self.address.set({})
        self._sit_at(*place.split())
        self.buttons.focus()

    def _sit_at(self, table: str, room: str | None = None) -> None:
        """Sit at a table. The room does not change while a round is in play there."""
        mode = self.modes.at(table)
        seat = mode.seat
        if room and room != seat.game.room.id and not seat.in_round:
            seat.enter(room)
            mode.save()
        self.table.sit(mode)

    def _step_down(self, room: str) -> None:
        self.state.seat.enter(room)
        if self.state.mode.scored:
            self.address.set({})
        self.seat_changed()
        self.buttons.focus()

    def _on_seated(self) -> None:
        self.notices.hide("room")
        seat = self.state.seat
        table, room = seat.rules.table, seat.game.room.id
        if not isinstance(self.state.mode, Practice):
            self.profile.store.write({VIEW: f"{table} {room}".strip()})


def _link_message(t: Texts, error: LinkError) -> str:
    if error.readings:
        first, second = error.readings
        facts = {"parameter": error.parameter, "value": error.value}
        return t("table.link.two_readings", first=first, second=second, **facts)
    if error.limit is not None:
        return t("table.link.too_many", card=error.value, limit=error.limit)
    if error.parameter in ("cards", "table", "lang"):
        return t(f"table.link.{error.parameter}", value=error.value)
    return t("table.link.other", parameter=error.parameter, value=error.value)
