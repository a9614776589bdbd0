"""Whole sets of rules: the presets, the player's own, and those typed as shorthand."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from soft17.engine import Rules
from soft17.engine.reading.shorthand import write_rules
from soft17.profile.rule_sets import RuleSets
from soft17.web.features.rules.state import TextField
from soft17.web.ui import Content, Html, Texts, el, plain_button
from soft17.web.ui.advice import PRESET_RULES, rules_text
from soft17.web.ui.side_bets import pays_text, side_bet_name
from soft17.web.ui.widgets import aside, button, part, rules_line, text_line

SetEdges = Mapping[Rules, float | None]
"""The edge as dealt of each set on offer, where it is known."""

shorthand = lru_cache(32)(write_rules)


def presets(t: Texts, chosen: Rules, edges: SetEdges) -> Html:
    tiles = (
        _tile(
            t,
            (t(f"casino.preset.{name}"), t(f"casino.preset.{name}_text")),
            edges[rules],
            ("rules-preset", name),
            pressed=rules == chosen.main_game,
        )
        for name, rules in PRESET_RULES.items()
    )
    return part(t("casino.rules.presets"), el("div", tiles, cls="presets"))


def own(t: Texts, kept: RuleSets, chosen: Rules, edges: SetEdges) -> Html | None:
    tiles = [
        _tile(
            t, (name, shorthand(rules)), edges[rules], ("rules-own", name), pressed=rules == chosen
        )
        for name, rules in kept
    ]
    return part(t("rules.own.title"), el("div", tiles, cls="presets")) if tiles else None


def typing(t: Texts, field: TextField) -> Html:
    go = el("button", t("rules.type.read"), cls="button")
    return _line_form("rules-typed", t("rules.type.label"), field, go, rules_line)


def naming(t: Texts, field: TextField, kept: RuleSets, rules: Rules) -> Content:
    forgotten = bool(field.answer) and not field.wrong
    go = el("button", t("rules.own.keep"), cls="button", data_focus=forgotten)
    form = _line_form(
        "rules-name",
        t("rules.own.label"),
        field,
        go,
        partial(text_line, data_change="rules-name-left"),
    )
    if name := next((own.name for own in kept if own.rules == rules), None):
        forget = button(t("rules.own.forget"), "rules-forget", name)
        return form, el("div", el("p", t("rules.own.kept", name=name)), forget, cls="rules-line")
    return form, aside(t("rules.own.replaces")) if kept and not field.answer else None


def in_words(t: Texts, rules: Rules) -> str:
    """Describe rules in words, including the options that shorthand turns off by omitting them."""
    lacking = {
        "split": rules.max_hands == 1,
        "double_after_split": not rules.double_after_split,
        "surrender": not rules.surrender,
        "insurance": not rules.insurance,
    }
    said = [t(f"rules.without.{name}") for name, lacks in lacking.items() if lacks]
    depth = rules.depth
    shuffle = t("rules.type.depth", depth=t.percent(depth)) if depth else t("rules.type.no_depth")
    sides = [
        f"{side_bet_name(t, name)} {pays_text(t, rules, name)}"
        for name in dict.fromkeys([*rules.side_bets, *dict(rules.side_pays)])
    ]
    return " · ".join([rules_text(t, rules), *said, shuffle, *sides])


def _tile(
    t: Texts, words: tuple[str, str], edge: float | None, press: tuple[str, str], *, pressed: bool
) -> Html:
    figure = None if edge is None else el("b", t.percent(edge, 2))
    content = el("span", words[0]), figure, el("small", words[1])
    return plain_button(content, *press, aria_pressed=str(pressed).lower())


def _line_form(
    name: str, label: str, field: TextField, go: Html, line: Callable[..., Html]
) -> Html:
    said = f"{name}-answer" if field.answer else None
    box = line(name, field.text, said if field.wrong else None, aria_describedby=said)
    tone = "loss" if field.wrong else None
    answer = el("p", field.answer, id=f"{name}-answer", cls="aside", data_tone=tone)
    content = el("h3", el("label", label, for_=name)), el("div", box, go, cls="rules-line")
    return el("form", content, answer if field.answer else None, cls="part", data_submit=name)
