"""One frame of a review: a small felt, what has just happened, and what it was worth."""

from soft17.coach.question import BoardHand
from soft17.coach.strategy import Strategy
from soft17.engine import VisibleRound
from soft17.engine.boxes import Box
from soft17.odds.decisions import Decision, Mark
from soft17.odds.grading import Chance, ChanceStep
from soft17.stats.reviews import Review, ReviewFrame
from soft17.web.ui import Content, Texts, el, icon
from soft17.web.ui.advice import PLACES, amount, caveats, lesson_link, reason
from soft17.web.ui.bars import value_bars
from soft17.web.ui.games import free_stake, move_name, named_headline, pushes_on_22
from soft17.web.ui.hands import box_name, hand_markup
from soft17.web.ui.net import figure
from soft17.web.ui.others import others_markup
from soft17.web.ui.widgets import aside, button, screen_value


def small_felt(t: Texts, visible: VisibleRound) -> Content:
    dealer = hand_markup(t, t("table.dealer"), visible.dealer, finished=bool(visible.result))
    others = el("div", others_markup(t, visible.others), cls="others") if visible.others else None
    return (
        el("div", dealer, data_pushed=pushes_on_22(visible)),
        others,
        [_box(t, visible, box) for box in visible.own],
    )


def _box(t: Texts, visible: VisibleRound, box: Box) -> Content:
    count, hands = len(box.hands), []
    name = box_name(t, visible, box)
    for index, hand in enumerate(box.hands):
        who = t("table.hand_of", hand=index + 1, hands=count) if count > 1 else name
        playing = visible.turn is box and index == box.finished and len(visible.own_hands) > 1
        done, current = index < box.finished, "true" if playing else None
        done = done or (hand.doubled and visible.setup.rules.rescue)
        free = el("p", free_stake(t, hand.free), cls="review-free") if hand.free else None
        hands.append(
            hand_markup(t, who, hand.cards, free, finished=done, low=hand.low, aria_current=current)
        )
    named = {"role": "group", "aria_label": name} if count > 1 and len(visible.own) > 1 else {}
    return el("div", hands, data_split=count > 1, **named)


def caption(
    t: Texts, reviewed: Review, frame: ReviewFrame, visible: VisibleRound
) -> tuple[str, Content]:
    """Return the frame's two-line caption, which screen readers also announce."""
    if frame.decision:
        move = move_name(t, frame.decision.position, frame.decision.move)
        return t("review.step.move", move=move), verdict(t, frame.decision)
    if frame.step:
        luck = (t("review.part.luck"), " ", figure(t, frame.step.luck, PLACES))
        return _happened(t, reviewed, frame.step, visible), luck
    turned = len(visible.dealer) == 2 and visible.setup.rules.hole_card
    card = visible.dealer[0 if turned and visible.setup.rules.dealer_first else -1]
    said = t("review.step.turn" if turned else "review.step.dealer_draw", card=t.card(card))
    return said, t("review.step.dealer_goes_on")


def detail(t: Texts, frame: ReviewFrame, strategy: Strategy) -> Content:
    if frame.step:
        before, after = (t.signed(worth, PLACES) for worth in (frame.step.before, frame.step.after))
        last = frame.step.kind is Chance.DEALER
        return aside(t("review.worth_last" if last else "review.worth", before=before, after=after))
    if not frame.decision:
        return None
    position, move, advice, wanted, _ = frame.decision
    by_chart = frame.decision.is_mistake and not strategy.play_behind(frame.decision)
    query = BoardHand.at(position).query
    return (
        value_bars(t, position, advice, made=move),
        el("p", reason(t, position, advice)),
        lesson_link(t, strategy.chart, position, wanted, move) if by_chart else None,
        map(aside, caveats(t, advice)),
        button((icon("scan-search"), t("board.open")), "board", screen_value(**query)),
    )


def verdict(t: Texts, made: Decision) -> str:
    right = made.mark is Mark.RIGHT
    best, cost = (made.advice.best, made.exact_cost) if right else (made.wanted, made.cost)
    return t(
        f"review.verdict.{made.mark}", best=move_name(t, made.position, best), cost=amount(t, cost)
    )


def _happened(t: Texts, reviewed: Review, step: ChanceStep, visible: VisibleRound) -> str:
    if step.kind is Chance.DEALER:
        return f"{named_headline(t, visible)} {t.signed(reviewed.result.net)}"
    return t(f"review.step.{step.kind}", card=t.card(step.card))
