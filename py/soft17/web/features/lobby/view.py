"""Draws each table and room as a button in the colour of its felt."""

from soft17.engine import TABLES, Room, Rules
from soft17.profile.save import Save
from soft17.profile.seat import Seat
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.widgets import folded


def lobby(t: Texts, save: Save, modes: dict[str, str], present: Seat, settled: bool) -> Content:
    """Draw the tables. `settled` is False while the current seat's round is still on the felt."""
    return [
        _table(t, rules, save.seats.get(name), modes.get(name), present, settled)
        for name, rules in TABLES.items()
    ]


def _table(
    t: Texts, rules: Rules, seat: Seat | None, mode: str | None, present: Seat, settled: bool
) -> Html:
    name, about = t.table(rules.table), t(f"menu.lobby.{rules.table}")
    standing = t("menu.lobby.balance", points=seat.game.balance if seat else rules.start)
    if mode:
        standing = t(f"menu.{mode}.name")
    elif seat and (seat.in_round or (seat is present and not settled)):
        standing = t("menu.lobby.waiting")

    own = seat.game.room if seat else rules.rooms[0]

    def venue(room: Room, words: Content, place: str) -> Html:
        here = room == own and (present.rules.table == rules.table if mode else seat is present)
        return plain_button(
            (words, icon("check") if here else None),
            "enter",
            place,
            cls="venue",
            data_table=rules.table,
            data_room=room.id or None,
            aria_current="true" if here else None,
            aria_disabled="true" if seat and seat.in_round and room != own else None,
        )

    heading = el("span", el("b", name), " ", el("small", standing), cls="venue-head")
    table = venue(own, el("span", heading, " ", el("small", about)), rules.table)
    if not rules.has_lobby:
        return table
    rooms = (venue(room, _room_words(t, room), f"{rules.table} {room.id}") for room in rules.rooms)
    summary = t("menu.lobby.rooms", room=t(f"table.room.{own.id}"))
    return el("div", table, folded(summary, rooms, id="rooms"), role="group", aria_label=name)


def _room_words(t: Texts, room: Room) -> Content:
    limits = t("menu.lobby.limits", minimum=room.minimum, maximum=room.maximum)
    return el("b", t(f"table.room.{room.id}")), " ", el("small", limits)
