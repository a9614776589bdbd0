"""The counting screen, and the strip above the felt."""

from soft17.counting.counts import shown_true
from soft17.counting.plan import CountingPlan
from soft17.counting.player_plan import plan_of, system_of
from soft17.engine import Rules, Seen
from soft17.odds.effects import Effects
from soft17.profile.settings import Settings
from soft17.training.training import Training
from soft17.web.features.counting.state import Check
from soft17.web.features.counting.systems import lead, systems
from soft17.web.features.counting.timed_view import record_text
from soft17.web.ui import Content, Html, Texts, el, icon, join, plain_button
from soft17.web.ui.advice import count_text
from soft17.web.ui.drills import tally_text
from soft17.web.ui.ramps import step_names
from soft17.web.ui.widgets import aside, drop_down, part, row, rows, switch

BETS = (10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 250, 300, 400, 500, 600, 800, 1000, 1500, 2000)


def counting(
    t: Texts,
    settings: Settings,
    rules: Rules,
    training: Training,
    effects: Effects | None,
    earned: Content,
    *,
    key_count: int | None,
    at_ramp: bool,
) -> Content:
    """Draw the counting screen. `at_ramp` scrolls it to the bet ramp."""
    plan = plan_of(settings, rules)
    system, learning = plan.system, t("counting.indexes.detail", n=settings.index_plays)
    checks = tally_text(t, training.tallies["check"], t("casino.check.detail"))
    switches = rows(
        switch(t("casino.show_count"), None, "set-show-count", settings.show_count),
        switch(t("casino.check.name"), checks, "set-check-count", settings.check_count),
    )
    course = t("course.counting.name"), t("course.counting.detail")
    editor = ramp_rows(t, plan, bool(settings.ramp))
    ramp = el("div", editor, data_reveal="ramp" if at_ramp else None)
    at_table = part(t("casino.at_table"), switches, ramp, earned)
    return [
        lead(t, system, rules, key_count),
        rows(row(icon("graduation-cap"), *course, "counting-course")),
        systems(t, system, rules, effects),
        # The counting course asks for a ramp at any table.
        at_table if rules.penetration else ramp if at_ramp else None,
        rows(row(icon("list-ordered"), t("counting.indexes.name"), learning, "indexes")),
        part(t("menu.drills.name"), _drills(t, training)),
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


def ramp_rows(t: Texts, plan: CountingPlan, on: bool) -> Html:
    def step(index: int, label: str, bet: float) -> Html:
        labels = {str(amount): t.points(amount) for amount in sorted({*BETS, bet})}
        return drop_down(label, f"ramp-{index}", labels, str(bet))

    steps = enumerate(step_names(t, plan.system, plan.ramp) if on else ())
    head = switch(t("casino.ramp.name"), t("casino.ramp.detail"), "set-ramp", on)
    return rows(head, (step(index, label, each.bet) for index, (label, each) in steps))


def _drills(t: Texts, training: Training) -> Html:
    def quiz(picture: Html, name: str) -> Html:
        detail = tally_text(t, training.tallies[name], t(f"casino.{name}.detail"))
        return row(picture, t(f"casino.{name}.name"), detail, "quiz", name)

    def timed(picture: Html, name: str, value: str | None) -> Html:
        detail = record_text(t, training.counter, name)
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
