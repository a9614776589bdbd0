"""Draws the choice of counting system, the player's own tags, and a table that compares them."""

from collections.abc import Mapping
from typing import NamedTuple

from soft17.counting.correlations import Correlations
from soft17.counting.systems import OWN, System
from soft17.engine import VALUES, Rules, value_name
from soft17.profile.counter import HIGHEST_TAG
from soft17.profile.settings import CHOICES
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import count_text, system_name
from soft17.web.ui.drills import count_tags
from soft17.web.ui.widgets import aside, choice, folded, text_line

Rated = Mapping[System, Correlations | None]
"""Each system's correlations at this table, or None while they are being worked out."""


class TagsRefusal(NamedTuple):
    why: str
    start: str | None
    """The starting count as it was typed, if that is what was refused."""


def lead(t: Texts, system: System, rules: Rules, key: int | None) -> Html:
    """Draw the opening sentence.

    `key` is the count at which the player gains the edge, if known.
    """
    if not rules.penetration:
        return el("p", t("casino.no_lasting_shoe"))
    said = "counting.lead.true" if system.balanced else "counting.lead.running"
    return el(
        "p", t(said, system=system_name(t, system), key="…" if key is None else t.signed(key))
    )


def systems(
    t: Texts, system: System, rules: Rules, rated: Rated, refused: TagsRefusal | None
) -> Html:
    names = {name: t(f"casino.system.{name}") for name in CHOICES["count_system"]}
    return el(
        "div",
        choice(t("casino.system.legend"), "set-system", names, system.id),
        _own_tags(t, system, rules, refused) if system.id == OWN else count_tags(t, system),
        aside((t(f"counting.about.{system.id}"), " ", _how(t, system, rules))),
        _correlations(t, rated[system]),
        folded(t("counting.compare.name"), _comparison(t, system, rated)),
        cls="part systems",
    )


def _how(t: Texts, system: System, rules: Rules) -> str:
    start, pivot = (count_text(t, of(rules.decks)) for of in (system.initial, system.pivot))
    if not system.balanced:
        return t("counting.unbalanced", start=start, pivot=pivot)
    if system.pivot(rules.decks):
        return t("counting.balanced_from", start=start, pivot=pivot)
    return t("counting.balanced", start=start)


def _own_tags(t: Texts, system: System, rules: Rules, refused: TagsRefusal | None) -> Content:
    offered = (halves / 2 for halves in range(2 * HIGHEST_TAG, -2 * HIGHEST_TAG - 1, -1))
    labels = {tag: count_text(t, tag) for tag in offered}

    def field(value: int) -> Html:
        chosen, name = system.tags[value - 1], f"tag-{value}"
        options = (el("option", text, value=n, selected=n == chosen) for n, text in labels.items())
        return el("label", value_name(value), el("select", options, id=name, data_change=name))

    text, fault = "" if system.start is None else f"{system.start:g}", None
    if refused and refused.start is not None:
        text, fault = refused.start, "tags-error"
    usual = count_text(t, system._replace(start=None).initial(rules.decks))
    start = text_line("tags-start", text, fault, placeholder=usual)
    name = system_name(t, system)
    return (
        el("div", map(field, VALUES), id="own-tags", role="group", aria_label=name),
        el("label", el("span", t("counting.tags.start")), start, id="own-start"),
        el("p", refused.why, id="tags-error") if refused else None,
    )


def _figures(t: Texts, found: Correlations | None) -> list[str]:
    return [t.points(one, 2) for one in found] if found else ["…"] * len(Correlations._fields)


def _correlations(t: Texts, found: Correlations | None) -> Html:
    names = (t(f"counting.correlation.{name}") for name in Correlations._fields)
    pairs = zip(names, _figures(t, found), strict=True)
    return el("dl", (el("div", el("dt", n), el("dd", x)) for n, x in pairs), id="correlations")


def _comparison(t: Texts, chosen: System, rated: Rated) -> Content:
    def line(system: System) -> Html:
        return el(
            "tr",
            el("th", system_name(t, system), scope="row"),
            (el("td", figure) for figure in _figures(t, rated[system])),
            aria_current="true" if system.id == chosen.id else None,
        )

    uses = (t(f"counting.compare.{name}") for name in Correlations._fields)
    titles = (el("th", title, scope="col") for title in (t("casino.system.legend"), *uses))
    head, body = el("thead", el("tr", titles)), el("tbody", map(line, rated))
    return el("table", head, body, cls="counter-table"), aside(t("counting.compare.method"))
