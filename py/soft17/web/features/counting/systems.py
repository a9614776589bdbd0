"""Draws the choice of counting system, and a table that compares the systems."""

from soft17.counting.systems import SYSTEMS, System
from soft17.engine import Rules
from soft17.odds.effects import Effects
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import count_name, count_text, system_name
from soft17.web.ui.drills import count_tags
from soft17.web.ui.widgets import aside, choice, folded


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


def systems(t: Texts, system: System, rules: Rules, effects: Effects | None) -> Html:
    """Draw the choice of system. `effects` are the effects of removal used to compare them."""
    names = {name: system_name(t, other) for name, other in SYSTEMS.items()}
    start, pivot = (count_text(t, of(rules.decks)) for of in (system.initial, system.pivot))
    how = t(
        "counting.balanced" if system.balanced else "counting.unbalanced", start=start, pivot=pivot
    )
    return el(
        "div",
        choice(t("casino.system.legend"), "set-system", names, system.id),
        count_tags(t, system),
        aside((t(f"counting.about.{system.id}"), " ", how)),
        folded(t("counting.compare.name"), _comparison(t, system, rules, effects)),
        cls="part systems",
    )


def _comparison(t: Texts, chosen: System, rules: Rules, effects: Effects | None) -> Content:
    def line(system: System) -> Html:
        return el(
            "tr",
            el("th", system_name(t, system), scope="row"),
            el("td", count_name(t, system.on(rules))),
            el("td", t.points(system.correlation(effects), 2) if effects else "…"),
            aria_current="true" if system.id == chosen.id else None,
        )

    titles = t("casino.system.legend"), t("counting.compare.by"), t("counting.compare.correlation")
    head = el("thead", el("tr", (el("th", title, scope="col") for title in titles)))
    table = el("table", head, el("tbody", map(line, SYSTEMS.values())), cls="counter-table")
    return table, aside(t("counting.compare.method"))
