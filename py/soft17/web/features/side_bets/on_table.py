"""Draws the side bets that are on Casino's table, and their edges on its shoe."""

from typing import NamedTuple

from soft17.engine import Rules
from soft17.odds.side_bets import side_bet_odds
from soft17.profile.seat import Seat
from soft17.web.features.side_bets.form import SideBetForm
from soft17.web.features.side_bets.view import edge_figure
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.figures.tables import table
from soft17.web.ui.side_bets import pays_text, side_bet_name
from soft17.web.ui.widgets import aside, button, buttons, caption, part, rows


class TableAnswer(NamedTuple):
    """What became of the last attempt to change the table."""

    text: str = ""
    refused: bool = False


def choice(
    t: Texts, form: SideBetForm, rules: Rules, answer: TableAnswer, *, at_casino: bool
) -> Html:
    name, placed = side_bet_name(t, form.bet.name), form.bet.name in rules.side_bets
    put: Content = None
    if not placed or form.pays != form.bet.pays(rules):
        label = t("side_bets.table.use_pays" if placed else "side_bets.table.put", name=name)
        put = button(label, "side-put", id="side-put")
    play = None
    if rules.side_bets and not at_casino:
        play = button(t("side_bets.table.play"), "enter", rules.table)
    listed = [_placed(t, rules, each) for each in rules.side_bets]
    tone = "loss" if answer.refused else None
    return part(
        t("side_bets.table.title"),
        rows(listed) if listed else aside(t("side_bets.table.none")),
        el("p", answer.text, id="side-answer", cls="aside", data_tone=tone)
        if answer.text
        else None,
        buttons(put, play) if put or play else None,
    )


def live_shoe(t: Texts, seat: Seat) -> Html | None:
    """Draw the edge of each of the table's side bets on the cards left, if any have been dealt."""
    rules, seen = seat.rules, seat.game.seen_before_deal
    if not (rules.side_bets and len(seen)):
        return None
    lines = (
        (
            side_bet_name(t, name),
            edge_figure(t, side_bet_odds(rules, name).edge),
            edge_figure(t, side_bet_odds(rules, name, seen).edge),
        )
        for name in rules.side_bets
    )
    heads = t("side_bets.edge"), t("side_bets.live.fresh"), t("side_bets.live.now")
    title = t("side_bets.live.title", n=sum(rules.full_shoe) - len(seen))
    return el("div", part(title, table(heads, lines)), id="side-live")


def _placed(t: Texts, rules: Rules, name: str) -> Html:
    shown = side_bet_name(t, name)
    label = t("side_bets.table.take_named", name=shown)
    take = button(t("side_bets.table.take"), "side-take", name, aria_label=label)
    return el("div", caption(shown, pays_text(t, rules, name)), take, cls="row")
