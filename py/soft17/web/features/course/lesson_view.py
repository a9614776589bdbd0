"""Draws a lesson: one step at a time, and then its result."""

from typing import NamedTuple

from soft17.course.lessons import GuidedHand, Picture, differing_rules, rules_in, subject_of
from soft17.course.pictures import SUBJECTS, six_to_five_cost, ten_under_ace
from soft17.course.progress import CourseProgress
from soft17.course.scenes import ANY_PAIR_PAYS, SIGNALS, Quiz, Scene
from soft17.course.thumb import DIFFERENCES
from soft17.engine import ACE, CASINO, PAYOUTS, Move, Round
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.engine.wagers.paytable_bets import ANY_PAIR
from soft17.odds.asks import BET
from soft17.odds.charts import Cell, Kind
from soft17.odds.side_bets import side_bet_odds
from soft17.training.drills import DrillQuestion
from soft17.web.features.course import drawings
from soft17.web.features.course.state import Lesson
from soft17.web.features.course.view import why_edge_rose
from soft17.web.features.course.wording import worded
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import game_phrases, rule_behind, rule_text
from soft17.web.ui.drill_hands import (
    PLAYS,
    move_buttons,
    move_row,
    position_felt,
    question_text,
    spoken_hand,
    spoken_position,
    verdict,
)
from soft17.web.ui.drills import baize, drill, feedback, key, onward, progress, score
from soft17.web.ui.games import move_name
from soft17.web.ui.hands import hand_markup
from soft17.web.ui.results import headline
from soft17.web.ui.widgets import aside, button, part

_ANSWER = "lesson-answer"


class StepDisplay(NamedTuple):
    felt: Html
    right: bool | None
    headline: str
    detail: Content
    answers: Html | None = None
    """The answer buttons, or None if the step only has a button to continue."""


def lesson(t: Texts, state: Lesson, course: CourseProgress) -> Content:
    if not (shown := _display(t, state)):
        return _result(t, state, course)
    next_action = el("div", onward(t("course.onward"), "lesson-next"), cls="answers")
    words = feedback(shown.right, shown.headline, shown.detail)
    return drill(_steps(t, state), shown.felt, words, shown.answers or next_action)


def spoken(t: Texts, state: Lesson) -> Content:
    if not (shown := _display(t, state)):
        return t("course.passed" if state.passed else "course.not_yet")
    hand = state.question and not state.given and state.question.position
    return hand and spoken_position(t, hand), " ", shown.headline, " ", shown.detail


def advances_automatically(state: Lesson) -> bool:
    """Return True if the answer is right and there is nothing more to read about it."""
    step = state.step
    if isinstance(step, Quiz):
        return state.given == step.answer and (state.checking or step in SIGNALS)
    return state.checking and bool(state.question and state.given == state.question.wanted)


def _steps(t: Texts, state: Lesson) -> Html:
    if state.checking:
        marks, at = state.checked, None if state.answered else state.at - state.taught
        pips = progress(t, marks, len(state.steps) - state.taught, at)
        return el("div", el("b", t("course.check")), pips, cls="steps")
    track = el("div", el("i", style=f"width:{len(state.marks) / state.taught:.0%}"), cls="track")
    return el("div", track, plain_button(t("course.skip"), "lesson-check"), cls="steps")


def _display(t: Texts, state: Lesson) -> StepDisplay | None:
    match state.step:
        case Scene() as scene:
            return _scene(t, state, scene)
        case Picture():
            return _picture(t, state)
        case Quiz() as quiz:
            return (_signal if quiz in SIGNALS else _etiquette)(t, state, quiz)
        case GuidedHand() as guided if state.question:
            return _guided(t, state, guided, state.question)
    return _checked(t, state, state.question) if state.question else None


def _scene(t: Texts, state: Lesson, scene: Scene) -> StepDisplay:
    before, rules = scene.round(state.rules, made=False), state.rules
    pays, per = PAYOUTS[rules.blackjack_pays]
    name = scene.name
    if state.played or not scene.moves:
        after = state.played or before
        title = _outcome(t, after) if after.result else t.card(after.cards[-1])
        detail = t(worded(f"course.scene.{name}.after", rules), pays=pays, per=per)
        felt = _round_felt(t, after)
        return StepDisplay(felt, None, title, detail)
    position = before.position._replace(legal=scene.moves[-1:])
    felt, answers = position_felt(t, position), move_buttons(t, position, _ANSWER)
    task = t(worded(f"course.scene.{name}.do", rules))
    return StepDisplay(felt, None, t(f"course.scene.{name}.idea"), task, answers)


def _guided(t: Texts, state: Lesson, step: GuidedHand, question: DrillQuestion) -> StepDisplay:
    position, rule = question.position, rule_text(t, step.rule)
    wanted = move_name(t, position, question.wanted)
    if played := state.played:
        title = t("drills.right", move=wanted)
        lost = played.result and played.result.net < 0 and question.wanted is not Move.SURRENDER
        detail = t("course.unlucky") if lost else _outcome(t, played)
        felt = _round_felt(t, played)
        return StepDisplay(felt, True, title, el("span", detail, cls="afterwards"))
    felt, answers = position_felt(t, position), move_buttons(t, position, _ANSWER)
    if state.given:
        deciding = rule_behind(question.chart, position, question.wanted)
        title = t("course.try", move=wanted)
        return StepDisplay(
            felt, None, title, rule_text(t, deciding or step.rule, alone=True), answers
        )
    note = f"course.{subject_of(state.name)}.{step.note}" if step.note else "course.fits"
    return StepDisplay(felt, None, rule, t(worded(note, state.syllabus.rules)), answers)


def _checked(t: Texts, state: Lesson, question: DrillQuestion) -> StepDisplay:
    position, made = question.position, Move(state.given) if state.given else None
    felt = position_felt(t, position, asking=not made)
    answers = move_buttons(t, position, _ANSWER, made)
    if not made:
        return StepDisplay(felt, None, question_text(t, position), None, answers)
    title, detail = verdict(t, question, made)
    return StepDisplay(
        felt, state.marks[-1], title, detail, answers if advances_automatically(state) else None
    )


def _picture(t: Texts, state: Lesson) -> StepDisplay:
    name, shares = state.name, {}
    rules, subject = state.syllabus.rules, subject_of(name)
    caption = t(worded(f"course.{name}.picture", rules), bet=BET)
    picture: Content
    if name == "insurance":
        even = 1 / (INSURANCE_PAYS + 1)
        shares = {"pays": t.percent(ten_under_ace(state.rules), 1), "even": t.percent(even, 1)}
        picture = drawings.ranks(t, state.rules)
    elif name == DIFFERENCES:
        picture = el(
            "ul", (el("li", phrase) for phrase in game_phrases(t, rules)), cls="game-rules"
        )
    elif state.figures is None:
        picture = el("progress", aria_label=t("coach.thinking"))
    else:
        picture = drawings.columns(t, state.figures, chances=name not in SUBJECTS)
    felt = baize(caption, el("figure", el("figcaption", caption), picture), focus=False)
    why, because = (
        worded(f"course.{subject}.why", rules),
        worded(f"course.{subject}.because", rules),
    )
    return StepDisplay(felt, None, t(why), t(because, **shares))


def _signal(t: Texts, state: Lesson, quiz: Quiz) -> StepDisplay:
    gesture, move = t(f"course.signal.{quiz.name}"), t.move(Move(quiz.answer))
    held = SIGNALS.index(quiz) >= len(PLAYS)
    game = el("figcaption", t("course.signal.hand_held" if held else "course.signal.face_up"))
    felt = baize(
        gesture, el("figure", game, drawings.drawing(t, quiz.name)), focus=not state.answered
    )
    made = Move(state.final_answer) if state.final_answer else None
    answers = move_row(t, PLAYS, PLAYS, _ANSWER, made)
    if made and made == quiz.answer:
        return StepDisplay(felt, True, t("drills.right", move=move), None, answers)
    if made:
        return StepDisplay(felt, False, t("course.signal.means", move=move), gesture)
    detail = t("course.signal.ask") if state.checking else t("course.signal.means", move=move)
    return StepDisplay(felt, None, gesture, detail, answers)


def _etiquette(t: Texts, state: Lesson, quiz: Quiz) -> StepDisplay:
    name = quiz.name
    asked = t(f"course.manners.{name}.ask", pay=ANY_PAIR_PAYS)
    felt = baize(asked, el("figure", drawings.drawing(t, quiz.name)), focus=not state.answered)
    choices = (
        button(
            (t(f"course.manners.{name}.{choice}"), key(digit)),
            _ANSWER,
            choice,
            off=True,
            data_answer=not state.answered,
            data_key=digit,
            aria_keyshortcuts=digit,
        )
        for choice, digit in (("a", "1"), ("b", "2"))
    )
    answers = el("div", choices, cls="answers choices")
    if not state.final_answer:
        return StepDisplay(felt, None, asked, None, answers)
    right, title = state.given == quiz.answer, t(f"course.manners.{name}.{quiz.answer}")
    if advances_automatically(state):
        return StepDisplay(felt, True, title, None, answers)
    # The placards are a real table's, whichever table the lesson is taken at.
    cost, side_edge = six_to_five_cost(CASINO), side_bet_odds(CASINO, ANY_PAIR.name).edge
    fact = t(f"course.manners.{name}.fact", cost=t.percent(cost, 1), side_edge=t.percent(side_edge))
    return StepDisplay(
        felt, right or None, title if right else t("course.rather", answer=title), fact
    )


def _round_felt(t: Texts, played: Round) -> Html:
    shown = played.visible
    over, count = bool(played.result), len(shown.hands)
    dealer = shown.dealer
    hands = [
        hand_markup(
            t,
            t("table.you"),
            hand.cards,
            finished=over,
            hands=count,
            fresh=hand.cards,
            low=hand.low,
            data_long="" if count == 1 and len(hand.cards) > 3 else None,
        )
        for hand in shown.hands
    ]
    laid = hand_markup(t, t("table.dealer"), dealer, finished=True, fresh=dealer, data_drawing="")
    label = spoken_hand(t, played.position.up, shown.hands[0].cards)
    return baize(label, laid, el("div", hands, cls="split") if count > 1 else hands, focus=False)


def _outcome(t: Texts, played: Round) -> str:
    return headline(t, played.visible)


def _result(t: Texts, state: Lesson, course: CourseProgress) -> Content:
    chart = state.syllabus.chart
    usual = state.usual
    rules = differing_rules(state.rules, chart, usual) if usual else rules_in(state.name, chart)
    rule_items = [el("li", rule_text(t, rule)) for rule in rules]
    # The chart's soft 12 is for aces that cannot be split, which would read as a contradiction.
    aces = [Cell(Kind.PAIR, ACE, up) for rule in rules if 12 in rule.rows for up in rule.ups]
    split = state.name == "soft_doubles" and any(Move.SPLIT in chart.get(cell, ()) for cell in aces)
    remember = (
        el("ul", rule_items, cls="thumbs"),
        aside(t("course.soft_doubles.aces")) if split else None,
    )
    rose = bool(state.edges and state.edges[1] > state.edges[0])
    following = course.next_lesson(chart, "game" if rose else state.name)
    if not state.passed:
        next_action = onward(t("course.again"), "lesson", state.name)
    elif following:
        next_action = onward(
            t("course.next", name=t(f"course.{following}.name")), "lesson", following
        )
    else:
        next_action = onward(t("course.exam.take"), "exam")
    return el(
        "div",
        score(t, state.checked, t("course.passed" if state.passed else "course.not_yet")),
        _edge_change(t, state) if state.passed and rule_items else None,
        aside(why_edge_rose(t, course, chart)) if rose else None,
        part(t("course.remember"), remember) if rule_items else None,
        next_action,
        cls="lesson-result",
    )


def _edge_change(t: Texts, state: Lesson) -> Html:
    before, after = (t.percent(edge, 2) for edge in state.edges) if state.edges else ("…", "…")
    was = (el("s", before), icon("arrow-right")) if before != after else None
    return el("p", el("span", t("course.edge.yours")), was, el("b", after), cls="drop")
