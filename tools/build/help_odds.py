"""Every figure that the help quotes, from the engine's rules and the solver."""

from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from soft17.api import CACHE
from soft17.counting.indexes import rank
from soft17.counting.systems import HI_LO, KO
from soft17.course.conditions import holds
from soft17.engine import POOL_START
from soft17.engine.cards import TEN, value_name
from soft17.engine.moves import Move
from soft17.engine.payoff import HandEnding, payoff
from soft17.engine.rules import PAYOUTS, Rules
from soft17.engine.tables import CASINO, CLASSIC, PRESETS, TABLES, parse_options, table_rules
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.engine.wagers.jackpot import TIERS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.as_dealt import Cost
from soft17.odds.charts import UP_CARDS, Cell, Kind
from soft17.odds.deals import blackjack_chance
from soft17.odds.hands import dealer_odds
from soft17.odds.search import finish
from soft17.odds.side_bets import side_bet_odds
from soft17.odds.stored import read_removals
from tools.build.odds import Odds

EXAMPLE_BET = 100


class Thumb(NamedTuple):
    """One line of Classic's rule of thumb. A `low` or `high` of None means no limit."""

    soft: bool
    low: int | None
    high: int | None
    move: Move
    ups: tuple[int, int] | None = None
    """The move holds against these up cards only. Against the others, hit."""


# These lines are chosen to be easy to remember. The tests check them against the solver.
STIFF = Thumb(False, 13, 16, Move.STAND, (2, 6))
THUMB = (
    Thumb(False, None, 8, Move.HIT),
    Thumb(False, 9, 9, Move.DOUBLE, (2, 6)),
    Thumb(False, 10, 10, Move.DOUBLE, (2, 9)),
    Thumb(False, 11, 11, Move.DOUBLE),
    Thumb(False, 12, 12, Move.STAND, (4, 6)),
    STIFF,
    Thumb(False, 17, None, Move.STAND),
    Thumb(True, None, 17, Move.HIT),
    Thumb(True, 18, 18, Move.STAND, (2, 8)),
    Thumb(True, 19, None, Move.STAND),
)


def figures(odds: Odds) -> dict[str, Any]:
    """Return the `odds` variable of page/help.html. Chances and edges are fractions of 1.

    A figure that takes a search is None while the odds are pending.
    """
    entries = {
        table_rules(entry["table"], parse_options(entry["options"])): entry
        for entry in odds.tables["tables"]
    }
    edges = {
        rules: Cost(*entry["cost"]).edge(rules) if rules.penetration else entry["edge"]
        for rules, entry in entries.items()
    }
    return {
        "tables": {name: _table(rules, edges.get(rules)) for name, rules in TABLES.items()},
        "holds_at_first": partial(holds, rules=CASINO),
        "example_bet": EXAMPLE_BET,
        "blackjack": blackjack_chance(CLASSIC),
        "busts": _busts(CLASSIC),
        "stiff": STIFF._asdict(),
        "thumb": [line._asdict() for line in THUMB],
        "either_order_gain": odds.either_order_edge and -odds.either_order_edge,
        "jackpot": {"tiers": [tier._asdict() for tier in TIERS], "pool": POOL_START},
        "presets": {name: edges.get(table_rules("casino", own)) for name, own in PRESETS.items()},
        "insurance": {
            "pays": INSURANCE_PAYS,
            "tens": CASINO.full_shoe[TEN - 1] / (sum(CASINO.full_shoe) - 1),
        },
        "side_bets": {name: side_bet_odds(CASINO, name).edge for name in PAYTABLE_BETS},
        "counting": _counting(entries.get(CASINO)),
    }


def _table(rules: Rules, house_edge: float | None) -> dict[str, Any]:
    win, stake = PAYOUTS[rules.blackjack_pays]
    examples = {
        "blackjack": HandEnding(21, blackjack=True),
        "win": HandEnding(20),
        "doubled": HandEnding(20, paid=2),
        "push": HandEnding(19),
        "loss": HandEnding(18),
    }
    plain = "start chips one_chip decks penetration hits_soft_17 stand_from adjustable"
    return {name: getattr(rules, name) for name in plain.split()} | {
        "rooms": [room._asdict() for room in rules.rooms],
        "pays": {"win": win, "stake": stake},
        "nets": {
            name: payoff(rules, hand, 19).points(EXAMPLE_BET) for name, hand in examples.items()
        },
        "edge": house_edge,
    }


def _busts(rules: Rules) -> dict[str, Any]:
    """Return the dealer's chance to bust: overall, and by up card given no dealer's blackjack."""
    shoe = rules.full_shoe
    ends = {up: finish(dealer_odds(CACHE, rules, up)) for up in UP_CARDS}
    return {
        "all": sum(shoe[up - 1] * end.bust for up, end in ends.items()) / sum(shoe),
        "by_up": {value_name(up): end.bust / (1 - end.blackjack) for up, end in ends.items()},
    }


def _counting(casino: dict[str, Any] | None) -> dict[str, Any]:
    """Return the tags of Hi-Lo and KO, grouping adjacent cards whose tags are the same in both."""
    systems, groups = (HI_LO, KO), []
    for tags, run in groupby(UP_CARDS, lambda value: [s.tags[value - 1] for s in systems]):
        names = [value_name(value) for value in run]
        groups.append({"ends": [names[0], names[-1]], "tags": tags})
    plays = rank(CASINO, HI_LO, read_removals(*casino["removals"]).choices) if casino else ()
    index = {(play.cell, play.move): play.at for play in plays if not play.below}
    return {
        "systems": [system.id for system in systems],
        "groups": groups,
        "ko_start": KO.initial(CASINO.decks),
        "insure_at": index[None, Move.INSURE] if casino else None,
        "stand_12_against_3_at": index[Cell(Kind.HARD, 12, 3), Move.STAND] if casino else None,
    }
