"""The counting screen, and the strip above the felt."""

from soft17.counting.counts import shown_true
from soft17.counting.player_plan import plan_of, system_of
from soft17.counting.systems import System
from soft17.engine import Rules, Seen
from soft17.profile.settings import Settings
from soft17.training.training import Training
from soft17.web.features.counting.state import Check
from soft17.web.features.counting.timed_view import record_text
from soft17.web.ui import Content, Html, Texts, el, icon, join, plain_button
from soft17.web.ui.advice import count_text
from soft17.web.ui.drills import tally_text
from soft17.web.ui.index_plays import indexes_text
from soft17.web.ui.ramps import step_lines
from soft17.web.ui.widgets import aside, part, row, rows, switch


def counting(
    t: Texts, settings: Settings, rules: Rules, training: Training, lead: Html, systems: Html
) -> Content:
    plan = plan_of(settings, rules)
    learning = t("counting.indexes.detail", plays=indexes_text(t, plan.indexes))
    bets = " · ".join(bets for _, bets in step_lines(t, plan.ramp))
    checks = tally_text(t, training.tallies["check"], t("casino.check.detail"))
    switches = rows(
        switch(t("casino.show_count"), None, "set-show-count", settings.show_count),
        switch(t("casino.check.name"), checks, "set-check-count", settings.check_count),
        switch(t("casino.ramp.name"), t("casino.ramp.detail"), "set-ramp", bool(settings.ramp)),
        row(icon("chart-no-axes-column-increasing"), t("counting.ramp.edit"), bets, "ramp"),
    )
    course = t("course.counting.name"), t("course.counting.detail")
    return [
        lead,
        rows(row(icon("graduation-cap"), *course, "counting-course")),
        systems,
        part(t("casino.at_table"), switches) if rules.penetration else None,
        rows(row(icon("list-ordered"), t("counting.indexes.name"), learning, "indexes")),
        part(t("menu.drills.name"), _drills(t, training, plan.system)),
        aside(t("casino.warning")),
    ]


def strip(
    t: Texts,
    settings: Settings,
    rules: Rules,
    named: str,
    seen: Seen,
    check: Check,
) -> Html:
    """Draw the strip. If the rules have a name, `named` replaces their summary."""
    summary = t("casino.strip.rules", n=rules.decks, pays=rules.blackjack_pays)
    name = el("span", t("menu.rules.name"), " ", named and f"{summary} ", cls="unseen")
    label = icon("sliders-horizontal"), name, el("span", named or summary)
    opener = plain_button(label, "rules", aria_haspopup="dialog")
    if not rules.penetration:
        return join([opener, el("p", t("casino.strip.shuffled"))])
    count = _count(t, settings, rules, seen, check)
    asking = check is Check.ASKED
    counter = plain_button(count, "count", data_key="c", aria_keyshortcuts="C", data_asking=asking)
    return join([opener, counter])


def _count(t: Texts, settings: Settings, rules: Rules, seen: Seen, check: Check) -> Content:
    if check is Check.ASKED:
        return el("span", t("casino.check.ask"))
    if not settings.show_count:
        return el("span", t("casino.strip.show")), icon("eye")
    if check is Check.COMING:
        return el("span", t("casino.strip.covered")), icon("eye")
    system, decks = system_of(settings).on(rules), rules.decks
    shown = {"running": count_text(t, system.running(seen, decks))}
    if system.balanced:
        shown["true"] = t.signed(shown_true(system, seen, decks), 1)
    counts = (
        el("span", t(f"casino.strip.{name}"), " ", el("b", text, data_testid=f"{name}-count"), " ")
        for name, text in shown.items()
    )
    return counts, el("span", t("casino.strip.hide"), cls="unseen"), icon("eye-off")


def _drills(t: Texts, training: Training, system: System) -> Html:
    def quiz(picture: Html, name: str) -> Html:
        detail = tally_text(t, training.tallies[name], t(f"casino.{name}.detail"))
        return row(picture, t(f"casino.{name}.name"), detail, "quiz", name)

    def timed(picture: Html, name: str, value: str | None) -> Html:
        detail = record_text(t, training.counter, name, system)
        return row(picture, t(f"casino.{name}.name"), detail, "countdown", value)

    indexes = tally_text(t, training.tallies["indexes"], t("counting.drill.detail"))
    return rows(
        timed(icon("timer"), "deck", None),
        timed(icon("copy"), "pairs", "pairs"),
        timed(icon("users"), "tables", "tables"),
        quiz(icon("layers"), "tray"),
        quiz(icon("divide"), "true"),
        row(icon("target"), t("counting.drill.name"), indexes, "index-drill"),
    )
