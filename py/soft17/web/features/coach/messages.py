"""What the coach says at the table: a hint, or the cost of a mistake."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.coach.strategy import EXACT, INDEXES, Strategy
from soft17.engine import Move, Position
from soft17.odds.advice import Advice, Caveat
from soft17.odds.charts import cell_of
from soft17.odds.decisions import Decision
from soft17.web.ui import Content, Texts
from soft17.web.ui.advice import (
    PLACES,
    advised,
    amount,
    cell_name,
    index_count,
    reason,
    rule_behind,
    rule_text,
    system_name,
)
from soft17.web.ui.games import move_name
from soft17.web.ui.index_plays import index_note


class Message(NamedTuple):
    sentence: Content
    small_print: Sequence[str] = ()
    tone: str = "hint"


def interim(t: Texts, position: Position, advice: Advice, derived: float | None) -> Message:
    """Advise on the exact cards, while the player's chosen strategy is still being computed."""
    note = t("coach.chart.working")
    if derived is not None:
        note = t("coach.deriving", share=t.percent(derived))
    return Message(reason(t, position, advice), [note])


def hint(t: Texts, position: Position, advice: Advice, strategy: Strategy) -> Message:
    notes = _other_standards(t, position, advice, strategy) if position.rules.adjustable else []
    if advice.near_ties and not notes and strategy.move(position, advice) is advice.best:
        notes.append(t("coach.tie", move=move_name(t, position, advice.near_ties[0])))
    if not advice.exact:
        notes.append(t("coach.not_exact"))
    return Message(explanation(t, position, advice, strategy), notes)


def explanation(t: Texts, position: Position, advice: Advice, strategy: Strategy) -> Content:
    """Explain in one sentence which move the player's strategy makes, and why."""
    move = strategy.move(position, advice)
    if move is advice.best:
        return reason(t, position, advice)
    words = t(
        f"coach.by.{strategy.name}",
        other=move_name(t, position, advice.best),
        gain=amount(t, advice.cost(move) * position.bet),
        system=system_name(t, strategy.system),
        count=index_count(t, strategy.system, position),
    )
    return advised(t, position, move, words)


def standard_name(t: Texts, strategy: Strategy, name: str) -> str:
    return system_name(t, strategy.system) if name == INDEXES else t(f"coach.standard.{name}")


def waiting(t: Texts, position: Position, early: Advice | None) -> Message:
    if not early:
        return Message(t("coach.thinking"), tone="waiting")
    values = (
        f"{move_name(t, position, move)} {value_text(t, position, early, move)}"
        for move in early.values
    )
    return Message(" · ".join(values), [t("coach.splitting")], "waiting")


def value_text(t: Texts, position: Position, advice: Advice, move: Move) -> str:
    """Format a move's value for its button, with ≈ if it is an estimate."""
    if move not in advice.values:
        return "…"
    waits = position.active + 1 < len(position.hands)
    whole_hand = Caveat.SHORT_SHOE in advice.caveats or (
        Caveat.SPLIT_RUN in advice.caveats and waits
    )
    rough = whole_hand or (move is Move.SPLIT and not advice.exact)
    value = advice.values[move] * position.bet
    # A button has room for about four digits.
    size = max(position.bet, abs(value) / 2)
    places = 2 if size < 50 else 1 if size < 500 else 0
    return ("≈\u2009" if rough else "") + t.signed(value, places)


def correction(t: Texts, made: Decision, strategy: Strategy) -> Message | None:
    if not made.cost:
        return None
    notes = [cell_name(t, cell_of(made.position))]
    if index := index_note(t, strategy, made):
        notes.append(index)
    elif made.is_mistake and (
        rule := rule_behind(strategy.chart, made.position, made.wanted, made.move)
    ):
        notes.append(rule_text(t, rule, alone=True))
    if not made.advice.exact:
        notes.append(t("coach.not_exact"))
    return Message(_verdict(t, made), notes, made.mark)


def summary(t: Texts, decisions: Sequence[Decision]) -> str:
    """Sum up a round's mistakes in one short line. Return "" if it was played well."""
    mistakes = [made for made in decisions if made.is_mistake]
    if len(mistakes) > 1:
        return t("coach.verdict.mistakes", n=len(mistakes), cost=_cost(t, mistakes))
    told = mistakes or [made for made in decisions if made.cost]
    return _verdict(t, told[-1]) if told else ""


def _verdict(t: Texts, made: Decision) -> str:
    move, best = (move_name(t, made.position, each) for each in (made.move, made.wanted))
    return t(f"coach.verdict.{made.mark}", move=move, best=best, cost=_cost(t, [made]))


def _cost(t: Texts, decisions: Sequence[Decision]) -> str:
    rough = any(not made.advice.exact for made in decisions)
    return ("≈" if rough else "") + amount(t, sum(made.cost for made in decisions))


def _other_standards(t: Texts, position: Position, advice: Advice, strategy: Strategy) -> list[str]:
    """Return a note for each other strategy whose move differs, with what it gains or loses."""
    ours = strategy.move(position, advice)
    names: dict[Move, list[str]] = {}
    for name, move in strategy.moves(position, advice).items():
        # The hint's main sentence has already named the best move for the exact cards.
        if move is not ours and name != EXACT:
            names.setdefault(move, []).append(standard_name(t, strategy, name))
    notes = []
    for move, holders in names.items():
        gain = (advice.values[move] - advice.values[ours]) * position.bet
        who, change = " / ".join(holders), t.signed(gain, PLACES)
        name = move_name(t, position, move)
        notes.append(t("coach.instead", strategy=who, move=name, change=change))
    return notes
