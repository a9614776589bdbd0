"""The keys of the names that other games give to moves and outcomes."""

from soft17.engine import Move, Position, Rules
from soft17.engine.events import HandSettled
from soft17.engine.payoff import Special


def move_key(position: Position, move: Move) -> str:
    if move is Move.SURRENDER and position.hand.doubled:
        return "games.move.rescue"
    return f"games.move.free_{move}" if position.is_free(move) else f"table.move.{move}"


def special_key(rules: Rules, settled: HandSettled) -> str | None:
    """Name the bonus or the rule that settled a hand. A 21 that simply wins has no name."""
    if settled.special in (None, Special.TWENTY_ONE):
        return None
    name = f"charlie_{rules.charlie}" if settled.special is Special.CHARLIE else settled.special
    return f"games.name.{name}"


def outcome_key(rules: Rules, settled: HandSettled) -> str:
    return special_key(rules, settled) or f"table.outcome.{settled.outcome}"
