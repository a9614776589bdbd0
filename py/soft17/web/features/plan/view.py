"""The planner: its answer in a sentence, the fields, and then the figures."""

from collections.abc import Callable, Sequence
from math import ceil

from soft17.planning.mistakes import ENOUGH_DECISIONS
from soft17.web.features.plan import fields
from soft17.web.features.plan.counters import counting_section
from soft17.web.features.plan.fan import fan_chart
from soft17.web.features.plan.form import AMOUNTS, PlanForm, typed_rules
from soft17.web.features.plan.ramp_rows import StepRefusal
from soft17.web.features.plan.state import (
    Outlook,
    OwnPlay,
    PlanAnswers,
    RiskLimits,
)
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.edges import fresh_edge
from soft17.web.ui.figures.tables import amount, chance, net, table
from soft17.web.ui.widgets import aside, button, folded, part, working

_IN_THE_SENTENCE = ("trip", "low", "high", "ruin")


def planner(
    t: Texts, form: PlanForm, answers: PlanAnswers, busy: bool, refused: StepRefusal | None
) -> Content:
    stale = not form.plan or answers.due == "rules"

    def answer(name: str, *content: Content) -> Html:
        """Wrap an answer. An outdated one stays so that nothing jumps, and fades if it lingers."""
        faded = stale and (answers.progress is not None or not busy)
        return el("div", content, id=f"plan-{name}", cls="part", inert=faded)

    outlook, share = answers.outlook, (icon("share"), t("plan.share"))
    waiting = _waiting(t, answers, busy)
    lead: Content = waiting if answers.due == "rules" else None
    if not form.plan:
        wrong = t.listed(fields.label(t, name) for name in form.errors)
        lead = el("p", t("plan.lead.wrong", fields=wrong), cls="plan-error")
    elif outlook and not lead:
        lead = el("p", sentence(t, outlook), data_testid="plan-answer")
    compared = el(
        "div",
        fields.rules(t, form, "versus"),
        waiting if answers.due == "versus" else None,
        answer("figures", outlook and _compared(t, form, outlook, answers.rival)),
        cls="part",
    )
    means = answer("means", answers.means and _risk_limits(t, answers.means))
    more = (
        el("div", fields.one_of(t, form, "risk"), means, cls="part"),
        compared,
        answer("own", answers.own and _own_play(t, answers.own)),
        el(
            "div",
            _boxes_section(t, form, answers, answer),
            counting_section(t, form, answers, busy, refused),
            _method(t, outlook),
        ),
    )
    return [
        el("div", lead, id="plan-lead", cls="lead-box", aria_busy=str(busy and stale).lower()),
        el("div", fields.amounts(t, form, [*AMOUNTS]), fields.rules(t, form, "rules"), cls="part"),
        answer("chart", outlook and fan_chart(t, outlook)),
        el("p", t("plan.honest")),
        el("div", more, id="plan-more", aria_busy=str(busy).lower()),
        button(share, "plan-share", off=not form.plan),
    ]


def sentence(t: Texts, outlook: Outlook) -> str:
    trip, (low, *_, high) = outlook.trip, outlook.ending
    result = "gain" if trip.expected > 0 else "loss"
    average = t(f"plan.lead.{result}", n=trip.plan.rounds, amount=amount(t, abs(trip.expected)))
    figures = {"low": net(t, low), "high": net(t, high), "ruin": chance(t, trip.ruin)}
    swing = t("plan.lead.swing" if low < high else "plan.lead.broke", **figures)
    return t(
        "plan.lead.counting" if trip.plan.ramp.steps else "plan.lead.flat",
        average=average,
        swing=swing,
    )


def _waiting(t: Texts, answers: PlanAnswers, busy: bool) -> Html | None:
    if not busy:
        return button(t("casino.rules.work_out"), "plan-work", data_focus=True)
    if answers.progress is None:
        return None
    cancel = button(t("casino.rules.cancel"), "plan-cancel")
    return el("div", working(t("plan.working"), answers.progress), cancel, cls="plan-progress")


def _compared(t: Texts, form: PlanForm, outlook: Outlook, rival: Outlook | None) -> Html:
    if not rival:
        return _side_by_side(t, (), [outlook], _IN_THE_SENTENCE)
    names = [
        fields.rules_name(t, form, typed_rules(one.trip.plan.rules)) for one in (outlook, rival)
    ]
    return _side_by_side(t, ["", *names], [outlook, rival])


def _side_by_side(
    t: Texts, heads: Sequence[str], outlooks: Sequence[Outlook], without: Sequence[str] = ()
) -> Html:
    def figures(outlook: Outlook) -> dict[str, str]:
        trip, earned = outlook.trip, outlook.trip.earnings
        boxes = {step.boxes for step in trip.plan.ramp.played}
        side_stakes = earned.played * min(boxes) * sum(trip.plan.side_bets.values())
        edge = earned.mean / ((earned.average_bet + side_stakes) or 1)
        # Where the boxes change with the count, the side bets' average stake is not known here.
        known = len(boxes) == 1 or not side_stakes
        return {
            **({"edge": "+" * (edge > 0) + t.percent(edge, 2)} if known else {}),
            "hour": net(t, earned.mean * outlook.pace),
            "trip": net(t, trip.expected),
            "low": net(t, outlook.ending[0]),
            "high": net(t, outlook.ending[-1]),
            "ahead": chance(t, trip.ahead),
            "ruin": chance(t, trip.ruin),
        }

    columns = [figures(outlook) for outlook in outlooks]
    names = (name for name in columns[0] if name not in without)
    lines = ((t(f"plan.figure.{name}"), *(one[name] for one in columns)) for name in names)
    return table(heads, lines)


def _risk_limits(t: Texts, means: RiskLimits) -> Html:
    plan = means.plan
    amounts = {"bet": plan.bet, "needed": _round_up(means.bankroll), "bankroll": plan.bankroll}
    shown = {name: amount(t, value) for name, value in (amounts | {"largest": means.bet}).items()}
    return el("p", t("plan.means.ramp" if plan.ramp.steps else "plan.means.flat", **shown))


def _own_play(t: Texts, play: OwnPlay) -> Html:
    made, earned = play.mistakes, play.perfect.trip.earnings
    if not play.own:
        early = t("plan.own.early", enough=ENOUGH_DECISIONS, n=made.decisions)
        return part(t("plan.own.name"), aside(early))
    hourly = earned.average_bet * play.perfect.pace
    cost, low, high = (amount(t, share * hourly) for share in (made.cost, made.low, made.high))
    heads = "", t("plan.own.perfect"), t("plan.own.yours")
    return part(
        t("plan.own.name"),
        el("p", t("plan.own.cost", cost=cost) if made.cost else t("plan.own.clean")),
        _side_by_side(t, heads, [play.perfect, play.own]),
        aside(t("plan.own.sure", n=made.decisions, low=low, high=high)),
    )


def _boxes_section(
    t: Texts, form: PlanForm, answers: PlanAnswers, answer: Callable[..., Html]
) -> Html:
    content = (
        fields.boxes(t, form),
        fields.side_bets(t, form),
        answer("additions", answers.additions and _additions(t, answers.additions)),
    )
    several = form.texts["boxes"].isdigit() and form.texts["boxes"] != "1"
    used = several or "boxes" in form.errors or bool(form.texts["side"])
    return folded(t("plan.boxes.name"), content, id="plan-boxes", open=used)


def _additions(t: Texts, outlooks: Sequence[Outlook]) -> Content:
    def line(outlook: Outlook) -> tuple[str, str, str]:
        plan = outlook.trip.plan
        name = t("plan.boxes.count", n=max(step.boxes for step in plan.ramp.played))
        if plan.side_bets:
            name = "+ " + t(f"table.{[*plan.side_bets][-1]}.bet")
        return name, net(t, outlook.trip.earnings.mean * outlook.pace), chance(t, outlook.trip.ruin)

    heads = "", t("plan.figure.hour"), t("plan.figure.ruin")
    return table(heads, map(line, outlooks)), aside(t("plan.boxes.about"))


def _method(t: Texts, outlook: Outlook | None) -> Html:
    paragraphs = (aside(t(f"plan.method.{name}")) for name in ("how", "left_out", "counting"))
    fresh = fresh_edge(t, outlook.trip.plan.rules, outlook.fresh_edge) if outlook else None
    return folded(t("plan.method.name"), (paragraphs, fresh), id="plan-method")


def _round_up(bankroll: float) -> float:
    """Round a bankroll up, to stay within the risk."""
    scale = 1 if bankroll >= 10 else 10
    return ceil(round(bankroll * scale, 6)) / scale
