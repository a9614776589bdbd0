"""The board's input: the card slots, the keypad, and the choice of table and rules."""

from functools import cache, lru_cache

from soft17.engine import CASINO, TABLES, TEN, VALUES, Card, Rules, total_of, value_name
from soft17.engine.bonuses import Suiting, suiting_of
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError
from soft17.profile.rule_sets import RuleSets
from soft17.web.features.board.state import Board
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import PRESET_RULES, rules_text
from soft17.web.ui.hands import card_markup
from soft17.web.ui.widgets import aside, button, choice, rows, rules_line, switch, text_line

Choices = tuple[tuple[Rules, str], ...]
_SEEN_ON_SHOW = 4
_LONGEST_LABEL = 20
"""Longer shorthand is not shown in the list of tables, because a phone would cut it off."""


def choices(t: Texts, named: RuleSets, own: Rules | None) -> Choices:
    """List the tables, Casino's presets and the player's own rules, each with its name."""
    found = {rules: t.table(name) for name, rules in TABLES.items() if not rules.adjustable}
    for name, rules in PRESET_RULES.items():
        preset = t(f"casino.preset.{name}")
        found[rules] = f"{t.table(CASINO.table)} · {preset}"
    found |= {rules.main_game: name for name, rules in named}
    if own:
        found.setdefault(own.main_game, t("board.own_rules"))
    return tuple(found.items())


def felt(t: Texts, board: Board, choices: Choices) -> Html:
    fields = {slot: _cards_field(t, board, slot) for slot in board.cards}
    aces_low = board.marks["doubled"] and board.rules and board.rules.double_aces_low
    low = len(board.cards["hand"]) - 1 if aces_low else 0
    slots = (
        _slot(t, slot, tuple(cards), slot == board.aim, fields[slot], low)
        for slot, cards in board.cards.items()
    )
    table = board.rules.table if board.rules else None
    return el("div", _tables(t, board.rules, choices), slots, id="board-felt", data_table=table)


# The board is redrawn several times for each tap, so its unchanged parts are cached.
@cache
def keys(t: Texts, aim: str, *, no_tens: bool) -> Html:
    labels = {value: value_name(value) for value in VALUES} | ({TEN: "JQK"} if no_tens else {})
    ranks = [button(label, "board-key", value_name(value)) for value, label in labels.items()]
    back = button(icon("delete"), "board-back", aria_label=t("board.back"))
    clear = button(icon("trash-2"), "board-clear", aria_label=t("board.clear"))
    label = t("board.keys", slot=t(f"board.slot.{aim}"))
    content = ranks[:5], back, ranks[5:], clear
    return el("div", content, id="board-keys", role="group", aria_label=label, data_no_tens=no_tens)


def particulars(t: Texts, board: Board) -> Html | None:
    """Ask what another game needs to know of this hand, beyond its ranks."""
    rules, hand, marks = board.rules, board.cards["hand"], board.marks
    asked = {
        "free": rules and rules.free_bets and marks["split"],
        "doubled": rules and rules.rescue and len(hand) > 2,
    }
    switches = [
        switch(t(f"board.marked.{name}"), None, f"board-{name}", marks[name])
        for name, wanted in asked.items()
        if wanted or name in board.typed
    ]
    suits = None
    if board.suits_count:
        labels = {str(suiting): t(f"games.suiting.{suiting}") for suiting in Suiting}
        suits = choice(t("board.suits"), "board-suits", labels, suiting_of(c.suit for c in hand))
    content = suits, rows(switches) if switches else None
    return el("div", content, id="board-particulars", cls="part") if any(content) else None


def setting(t: Texts, board: Board) -> Html:
    """Draw the rules field, and below it the rules in words."""
    rules, field = board.rules, rules_line("board-rules", *_shown(board, "rules"))
    splits = "split" in board.typed or (rules and rules.max_hands > 1)
    lines = rows(
        el("label", el("span", t("board.rules")), field, cls="row"),
        switch(t("board.split"), None, "board-split", board.marks["split"]) if splits else None,
    )
    said_back = (
        _rules_in_words(t, rules) if rules else error_text(t, board.error) if board.error else ""
    )
    return el("div", lines, aside(said_back), id="board-setting", cls="part")


def error_text(t: Texts, error: ReadError) -> str:
    return t(f"reading.{error.cause}", **error.facts)


_rules_in_words = lru_cache(1)(rules_text)


@lru_cache(64)
def rules_name(rules: Rules) -> str:
    """Return the rules as the text that `Board.choose_named` parses."""
    return f"{rules.table} {write_rules(rules)}" if rules.adjustable else rules.table


@lru_cache(1)
def _tables(t: Texts, rules: Rules | None, choices: Choices) -> Html:
    chosen = rules_name(rules) if rules else ""
    labels = {rules_name(choice): label for choice, label in choices}
    shorthand = chosen.removeprefix(f"{CASINO.table} ")
    if len(shorthand) > _LONGEST_LABEL:
        shorthand = t("board.other_rules")
    labels.setdefault(chosen, shorthand or t("board.table"))
    items = (el("option", text, value=v, selected=v == chosen) for v, text in labels.items())
    return el("select", items, data_change="board-table", aria_label=t("board.table"))


@lru_cache(8)
def _slot(t: Texts, slot: str, cards: tuple[Card, ...], aimed: bool, field: Html, low: int) -> Html:
    name = t(f"board.slot.{slot}")
    shown = cards[-_SEEN_ON_SHOW:] if slot == "seen" else cards
    laid: list[Content] = [card_markup(t, card) for card in shown]
    laid += [el("i", cls="card gap")] * ((2 if slot == "hand" else 1) - len(cards))
    figure = None
    if cards and slot != "up":
        total = total_of([card.value for card in cards], low)
        figure = total.text() if slot == "hand" else len(cards)
    aim = plain_button(
        el("span", laid, cls="laid", style=f"--count:{len(laid)}", aria_hidden="true"),
        "board-aim",
        slot,
        aria_pressed=str(aimed).lower(),
        aria_label=t("board.aim", slot=name),
    )
    label = el("label", name, for_=f"board-{slot}"), figure and el("b", figure, cls="total")
    return el("div", el("p", label), aim, field, data_slot=slot)


def _cards_field(t: Texts, board: Board, slot: str) -> Html:
    hints = {"placeholder": t(f"board.example.{slot}"), "autocapitalize": "characters"}
    return text_line(f"board-{slot}", *_shown(board, slot), **hints)


def _shown(board: Board, name: str) -> tuple[str, str | None]:
    """Return a field's text, and the id of its error message if it has one."""
    text = board.typed.get(name, "").replace(",", " ")
    return text, "board-lead" if board.at_fault == name else None
