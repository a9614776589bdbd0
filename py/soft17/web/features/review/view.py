"""Draws a review: the decisions, a step-by-step replay, and a breakdown of the net result."""

from soft17.coach.strategy import EXACT
from soft17.engine.wagers import side_bets
from soft17.odds.charts import cell_of
from soft17.odds.decisions import Decision, Mark
from soft17.stats.reviews import Review
from soft17.web.features.review import frames
from soft17.web.features.review.state import Replay
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import PLACES, cell_name
from soft17.web.ui.games import move_name
from soft17.web.ui.hands import at_box
from soft17.web.ui.index_plays import index_note
from soft17.web.ui.net import figure, parts_table
from soft17.web.ui.widgets import aside, button, buttons, empty, part, rows, stepper_button


def review(t: Texts, replay: Replay | None) -> Content:
    working = el("div", empty(icon("hourglass"), t("review.working")), id="review-working")
    next_actions = buttons(
        button((icon("rotate-ccw"), t("review.again")), "review-again", kind="primary"),
        button((icon("link"), t("review.link")), "review-link"),
    )
    return _body(t, replay) if replay else working, el("div", next_actions, id="review-foot")


def _body(t: Texts, replay: Replay) -> Content:
    reviewed, at = replay.reviewed, replay.at
    setup, frame = reviewed.played.setup, replay.frames[at]
    table, visible = setup.rules.table, reviewed.visible(frame)
    decisions = [_decision(t, replay, made) for made in reviewed.decisions]
    strategy = reviewed.strategy
    graded_by = None if strategy.name == EXACT else aside(t(f"review.by.{strategy.name}"))
    last = at == len(replay.frames) - 1
    said, worth = frames.caption(t, reviewed, frame, visible)
    stepper = (
        stepper_button(icon("chevron-left"), t("review.previous"), "review-step", -1, off=not at),
        el("p", el("strong", said), " ", el("span", worth), id="review-caption", role="status"),
        stepper_button(icon("chevron-right"), t("review.next"), "review-step", 1, off=last),
    )
    small = frames.small_felt(t, visible)
    felt = el("div", small, id="review-felt", data_table=table, data_room=setup.room or None)
    passed = (el("i", data_passed=place <= at) for place in range(len(replay.frames)))
    controls = el("div", passed, id="review-progress"), el("div", stepper, cls="stepper")
    causes = parts_table(t, reviewed.split, setup.side_bets), _two_costs(t, reviewed)
    return (
        (rows(decisions), graded_by) if decisions else el("p", t("review.no_decisions")),
        el("div", felt, controls, cls="replay"),
        el("div", frames.detail(t, frame, strategy), id="review-detail", cls="part"),
        part(t("review.whole", table=t.table(table), bet=setup.stake), causes),
    )


def _decision(t: Texts, replay: Replay, made: Decision) -> Html:
    signs = {Mark.MISTAKE: icon("x"), Mark.NEAR_TIE: icon("equal-approximately")}
    strategy, frame = replay.reviewed.strategy, replay.frame_of(made)
    by = t("review.mark.best") if strategy.name == EXACT else t(f"coach.standard.{strategy.name}")
    played, wanted = (move_name(t, made.position, move) for move in (made.move, made.wanted))
    moves = t("review.moves", made=played, strategy=by, wanted=wanted)
    notes = filter(None, (moves, index_note(t, strategy, made)))
    small_print = ((" ", el("small", note, cls="aside")) for note in notes)
    asked = replay.reviewed.visible(replay.frames[frame])
    name = at_box(t, asked, asked.box, cell_name(t, cell_of(made.position)))
    hand = el("span", name, small_print)
    mark = el("small", t(f"review.mark.{made.mark}"), cls="aside")
    cost = el("span", figure(t, -made.cost, PLACES), " ", mark, cls="outcome-figure")
    content = signs.get(made.mark) or icon("check"), hand, " ", cost
    state = {"data_mark": made.mark, "aria_current": "step" if frame == replay.at else None}
    return plain_button(content, "review-frame", frame, cls="row decision", **state)


def _two_costs(t: Texts, reviewed: Review) -> Html | None:
    """Explain why the moves' costs do not add up to the Mistakes figure. Return None if they do."""
    cost, mistakes = t.points(reviewed.cost, PLACES), t.points(-reviewed.split.mistakes, PLACES)
    if cost == mistakes:
        return None
    placed = (side_bets()[name] for name in reviewed.played.setup.side_bets)
    why = "prize" if any(wager.changes_best_play for wager in placed) else "standard"
    return aside(t(f"review.{why}_apart", cost=cost, mistakes=mistakes))
