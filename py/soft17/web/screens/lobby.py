"""Choosing a table, and a room where it has them."""

from soft17.career.seat import Seat
from soft17.engine.rules import Room, Rules
from soft17.engine.tables import TABLES
from soft17.web.app import App
from soft17.web.markup import Content, Html, el
from soft17.web.screens.widgets import aside
from soft17.web.words import icon, t


def install(app: App) -> None:
    def show(_value: str) -> None:
        app.sheet.open("lobby", t("menu.lobby.title"), [_table(app, r) for r in TABLES.values()])

    app.actions["lobby"] = show


def _table(app: App, rules: Rules) -> Html:
    seat = app.career.save.seats.get(rules.table)
    name, about = t(f"table.name.{rules.table}"), t(f"menu.lobby.{rules.table}")
    standing = _standing(app, rules, seat)
    if not rules.has_lobby:
        words = el("span", el("b", name), " ", el("small", about), " ", el("small", standing))
        return _venue(app, rules, rules.rooms[0], words)
    return el(
        "div",
        el("div", el("h3", name), aside(standing), cls="venue-head"),
        aside(about),
        (_venue(app, rules, room, _room_words(room)) for room in rules.rooms),
        cls="venues",
        role="group",
        aria_label=name,
    )


def _standing(app: App, rules: Rules, seat: Seat | None) -> str:
    if seat and (seat.in_round or (seat is app.seat and not app.table.betting)):
        return t("menu.lobby.waiting")
    return t("menu.lobby.balance", points=seat.game.balance if seat else rules.start)


def _room_words(room: Room) -> Content:
    limits = t("menu.lobby.limits", minimum=room.minimum, maximum=room.maximum)
    return el("b", t(f"table.room.{room.id}")), " ", el("small", limits)


def _venue(app: App, rules: Rules, room: Room, words: Content) -> Html:
    seat = app.career.save.seats.get(rules.table)
    own_room = seat is not None and seat.game.room == room
    here = own_room and seat is app.seat
    return el(
        "button",
        words,
        icon("check") if here else None,
        type="button",
        cls="venue",
        data_action="enter",
        data_value=f"{rules.table} {room.id}".strip(),
        data_table=rules.table,
        data_room=room.id or None,
        aria_current="true" if here else None,
        aria_disabled="true" if seat and seat.in_round and not own_room else None,
    )
