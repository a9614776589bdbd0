"""Draws the board: the answer first, then the cards, then the figures."""

from functools import cache

from soft17.coach.changes import CountRange, RuleChange
from soft17.counting.counts import shown_true
from soft17.counting.systems import HI_LO
from soft17.engine import ACE, TEN, Move, Position, value_name
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.odds.advice import Advice, insurance_return
from soft17.odds.deals import chance_of
from soft17.web.features.board import entry
from soft17.web.features.board.state import Board, BoardAnswer
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import advised, caveats, reason
from soft17.web.ui.bars import dealer_bars, showdown_bar, value_bars
from soft17.web.ui.games import move_name
from soft17.web.ui.widgets import aside, button, buttons, folded, part, rows


def board(
    t: Texts, state: Board, answer: BoardAnswer | None, choices: entry.Choices, shown: Html
) -> Content:
    """Draw the board. `shown` holds the previous answer's figures until the new ones arrive."""
    tone = "error" if state.error else "answer" if answer and answer.final else None
    keys = entry.keys(t, state.aim, no_tens=bool(state.rules and state.rules.spanish_decks))
    stale = not (answer and answer.advice)
    return (
        el("div", lead(t, state, answer), id="board-lead", data_tone=tone),
        el("div", entry.felt(t, state, choices), keys, id="board-entry"),
        entry.particulars(t, state),
        el("div", shown, id="board-figures", inert=stale) if shown else None,
        _action_buttons(t, answer) if answer else None,
        entry.setting(t, state),
        _method(t),
    )


def lead(t: Texts, state: Board, answer: BoardAnswer | None) -> Content:
    """Return one sentence: the best move and why, or why there is no answer yet."""
    if error := state.error:
        words = el("p", entry.error_text(t, error))
        if error.cause != "two_readings":
            return words
        readings = (error.facts[name] for name in ("first", "second"))
        return words, buttons(
            [button(cards, f"board-{state.at_fault}", cards) for cards in readings]
        )
    if not answer:
        return el("p", t("board.ask.hand" if len(state.cards["hand"]) < 2 else "board.ask.up"))
    position = answer.position
    if not position.legal:
        return el("p", t(f"board.no_move.{_why_no_move(position)}"))
    if not answer.advice or not answer.final:
        return el("p", t("coach.splitting" if answer.advice else "coach.thinking"))
    return el("p", reason(t, position, answer.advice))


def _why_no_move(position: Position) -> str:
    rules, hand = position.rules, position.hand
    if hand.total.best == 21:
        return "blackjack" if hand.is_blackjack(rules) else "made"
    if rules.is_charlie(len(hand.cards), hand.total.best):
        return "charlie"
    return "doubled" if hand.doubled else "split_ace"


def figures(t: Texts, answer: BoardAnswer, advice: Advice) -> Content:
    position = answer.position
    notes = [t("coach.values.this_hand")] * answer.question.split + caveats(t, advice)
    # No move can be called the best until the split's value is known.
    bars = value_bars(t, position, advice, final=answer.final)
    worths = part(t("coach.values.moves", bet=position.bet), bars, map(aside, notes))
    up = value_name(position.up.value)
    dealer = part(t("coach.values.dealer", up=up), dealer_bars(t, position, advice))
    if not answer.final:
        return worths, dealer
    chances = None if advice.best is Move.SURRENDER else _chances(t, answer, advice.best)
    return worths, chances, dealer, _insurance(t, position), _changes(t, answer)


def _insurance(t: Texts, position: Position) -> Html | None:
    """Advise on insurance, which is offered on the first two cards, before the peek."""
    if not (position.rules.insurance and position.up.value == ACE and len(position.received) == 2):
        return None
    blackjack = chance_of(position.unseen, (TEN,))
    move = Move.INSURE if insurance_return(blackjack) > 1e-9 else Move.DECLINE
    even = t.percent(1 / (INSURANCE_PAYS + 1), 1)
    why = t("coach.why.insurance", blackjack=t.percent(blackjack, 1), even=even)
    return part(t("board.insurance"), el("p", advised(t, position, move, why)))


def _chances(t: Texts, answer: BoardAnswer, best: Move) -> Html:
    lacking = t("board.chances.unknown" if answer.played_out else "coach.thinking")
    bar = showdown_bar(t, *answer.chances) if answer.chances else aside(lacking)
    return part(t(f"board.chances.{best}"), el("div", bar, id="board-chances"))


def _changes(t: Texts, answer: BoardAnswer) -> Html:
    position = answer.position
    lines = [_rule_line(t, position, change) for change in answer.rules or ()]
    notes = [t("board.change.no_rule")] if answer.rules == [] else []
    if not position.rules.penetration:
        notes.append(t("board.change.no_count_here"))
    elif answer.counts:
        lines += _count_lines(t, position, answer.counts)
        notes.append(_count_note(t, position, answer.counts))
    busy = answer.rules is None or bool(position.rules.penetration and not answer.counts)
    content = (
        rows(lines) if lines else None,
        aside(t("coach.thinking") if busy else " ".join(notes)),
    )
    found = el("div", content, id="board-changes", cls="part", aria_busy=str(busy).lower())
    return part(t("board.change.title"), found)


def condition(option: str, value: object) -> str:
    """Return the end of the text key for a rule change, such as "If the dealer hits soft 17"."""
    if (option, value) == ("max_hands", 1):
        return "no_split"
    return option if type(value) is int else f"{option}.{str(value).lower()}"


def _rule_line(t: Texts, position: Position, change: RuleChange) -> Html:
    value = getattr(change.rules, change.option)
    words = t(f"board.if.{condition(change.option, value)}", n=value)
    move = move_name(t, position._replace(rules=change.rules), change.move)
    content = el("span", words), " ", el("b", move)
    if not change.rules.adjustable:
        return el("p", content, cls="row")
    name = entry.rules_name(change.rules)
    return plain_button((content, icon("chevron-right")), "board-try", name, cls="row")


def _count_lines(t: Texts, position: Position, counts: CountRange) -> list[Html]:
    return [
        el(
            "p",
            el("span", t(f"board.change.{'above' if above else 'below'}", count=t.signed(at, 1))),
            " ",
            el("b", move_name(t, position, move)),
            cls="row",
        )
        for at, above, move in counts.changes
    ]


def _count_note(t: Texts, position: Position, counts: CountRange) -> str:
    true = shown_true(HI_LO.on(position.rules), position.shown, position.rules.decks)
    now = t("board.change.count_now", count=t.signed(true, 1))
    if counts.changes or counts.low == counts.high:
        return now
    low, high = t.signed(counts.low, 1), t.signed(counts.high, 1)
    return f"{now} {t('board.change.no_count', low=low, high=high)}"


def _action_buttons(t: Texts, answer: BoardAnswer) -> Html:
    question = answer.question
    label = icon("play"), t("board.play")
    play = button(label, "board-play", kind="primary") if question.playable else None
    fresh = play and question.seen and not question.keeps_seen
    share = button((icon("share"), t("board.share")), "board-share")
    note = aside(t("board.play_fresh")) if fresh else None
    return el("div", buttons(play, share), note, id="board-ways", cls="part")


@cache
def _method(t: Texts) -> Html:
    notes = (aside(t(f"board.method.{name}")) for name in ("typing", "values", "count"))
    return folded(t("board.method.title"), notes, id="board-method")
