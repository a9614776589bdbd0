"""Draws the ramp editor: a row for each step, with its count, its bet and its boxes."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from soft17.counting.typed import plain_amount
from soft17.engine import Rules
from soft17.planning.by_count import ByCount
from soft17.planning.earnings import boxes_dealt, count_shares, counts_reached
from soft17.profile.counter import HIGHEST_COUNT, MOST_STEPS, Ramp
from soft17.web.features.plan.ramp_state import RampQuestion
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import count_name
from soft17.web.ui.figures.tables import chance
from soft17.web.ui.ramps import step_span
from soft17.web.ui.widgets import aside, text_line

_NEARBY = 6
"""Until the counts that are reached are known, those this near to the ramp's own are offered."""


class StepRefusal(NamedTuple):
    place: int
    bet: str | None
    """The bet as it was typed, if that is what was refused."""
    why: str


def table_bets_text(t: Texts, rules: Rules) -> str:
    _, least, most = rules.room(None)
    return t("plan.ramp.table_bets", step=rules.bet_step, least=least, most=most)


def editor(
    t: Texts, asked: RampQuestion, counts: ByCount | None, refused: StepRefusal | None
) -> Content:
    system, ramp = asked.plan.system, asked.plan.ramp
    starts = [count for count, _ in ramp.steps]
    near = range(min(starts, default=0) - _NEARBY, max(starts, default=0) + _NEARBY + 1)
    reached = [n for n in (counts_reached(counts) if counts else near) if abs(n) < HIGHEST_COUNT]
    notes = _notes(t, counts, ramp) if counts else None
    titles = count_name(t, system), t("table.bet"), t("plan.ramp.boxes")
    head = el("div", (el("span", title) for title in titles), cls="ramp-head", aria_hidden="true")
    steps = (
        _step(t, asked, place, reached, notes[place] if notes else "\u00a0", refused)
        for place in range(len(ramp.all_steps))
    )
    free = {n: t.signed(n) for n in reached if n not in starts and len(starts) < MOST_STEPS}
    adding = _select("ramp-add", t("plan.ramp.add"), {"": t("plan.ramp.add"), **free}, "")
    how = t("plan.ramp.by_true" if system.balanced else "plan.ramp.by_running")
    return el("div", head, steps, adding if free else None, id="ramp-editor"), aside(how)


def _step(
    t: Texts,
    asked: RampQuestion,
    place: int,
    reached: Iterable[int],
    note: str,
    refused: StepRefusal | None,
) -> Html:
    ramp = asked.plan.ramp
    (bet, boxes), span = ramp.all_steps[place], step_span(t, ramp, place)
    refused = refused if refused and refused.place == place else None
    text, fault = plain_amount(bet), None
    if refused and refused.bet is not None:
        text, fault = refused.bet, "ramp-error"
    field = text_line(
        f"ramp-bet-{place}", text, fault, inputmode="decimal", aria_label=t("table.bet")
    )
    numbers = range(1, max(boxes, asked.rules.most_boxes(0)) + 1)
    labels = {n: str(n) for n in numbers} | {0: t("others.sit_out")}
    drop = plain_button(
        icon("x"), f"ramp-drop-{place}", cls="ramp-drop", aria_label=t("plan.ramp.drop")
    )
    return el(
        "div",
        _start(t, ramp, place, reached) if place else el("b", span),
        field if bet else None,
        _select(f"ramp-boxes-{place}", t("plan.ramp.boxes"), labels, boxes if bet else 0),
        drop if place and len(ramp.steps) > 1 else None,
        el("small", note, cls="aside"),
        el("p", refused.why, id="ramp-error", cls="plan-error") if refused else None,
        cls="ramp-step",
        data_out=not bet,
        role="group",
        aria_label=f"{count_name(t, asked.plan.system)} {span}",
    )


def _start(t: Texts, ramp: Ramp, place: int, reached: Iterable[int]) -> Html:
    """A step may start at any count between its neighbours."""
    starts = [-HIGHEST_COUNT, *(count for count, _ in ramp.steps), HIGHEST_COUNT]
    below, start, above = starts[place - 1 : place + 2]
    offered = sorted({start, *(count for count in reached if below < count < above)})
    labels = {count: f"≥\u2009{t.signed(count)}" for count in offered}
    return _select(f"ramp-count-{place}", t("plan.ramp.start"), labels, start)


def _notes(t: Texts, counts: ByCount, ramp: Ramp) -> list[str]:
    """Say how often each step comes up, and the player's edge there."""
    shares, gains = [0.0] * len(ramp.all_steps), [0.0] * len(ramp.all_steps)
    for count, share in count_shares(counts, ramp).items():
        place = sum(start <= count for start, _ in ramp.steps)
        shares[place] += share
        boxes = boxes_dealt(ramp.at(count))
        gains[place] += share * counts.at[count].edge_of(boxes) / boxes

    def note(share: float, gain: float) -> str:
        if not share:
            return t("plan.ramp.unreached")
        edge = "+" * (round(gain / share, 3) > 0) + t.percent(gain / share, 1)
        return t("plan.ramp.note", share=chance(t, share), edge=edge)

    return [*map(note, shares, gains)]


def _select(name: str, label: str, labels: Mapping[Any, str], chosen: int | str) -> Html:
    options = (el("option", text, value=v, selected=v == chosen) for v, text in labels.items())
    return el("select", options, id=name, data_change=name, aria_label=label)
