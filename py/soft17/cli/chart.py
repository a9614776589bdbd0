"""What `soft17 chart` prints."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from soft17.api import CACHE
from soft17.cli.plan_flags import (
    add_counting_arguments,
    describe_ramp,
    describe_system,
    read_counting,
)
from soft17.cli.reports import columns
from soft17.cli.understood import describe_table
from soft17.counting.correlations import correlations
from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.indexes import IndexPlay, removals, usual_ramp
from soft17.counting.plan import CountingPlan
from soft17.counting.ramps import USUAL_DEPTH
from soft17.counting.system_text import write_system
from soft17.counting.systems import System
from soft17.engine import ACE, Move, Rules, value_name
from soft17.engine.bonuses import Suiting
from soft17.engine.reading.rules import read_rules
from soft17.odds.as_dealt import dealt_edge, usual_chart_cost
from soft17.odds.charts import UP_CARDS, Cell, Chart, Proviso, Traits
from soft17.odds.fresh import table_odds
from soft17.odds.search import finish
from soft17.planning.comparisons import PlayEarnings, play_earnings
from soft17.simulation.strategy_file import hand_name, replaced_move

_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_TRIOS = {
    Suiting.MIXED: "6-7-8 or 7-7-7",
    Suiting.SUITED: "6-7-8 or 7-7-7 in one suit",
    Suiting.SPADES: "6-7-8 or 7-7-7 in spades",
}
_NOTICEABLE = 0.00005
_KEY = """H hit, S stand, D double, P split, R surrender. Where a double or surrender is not open,
hit, or follow the small letter."""


def add_arguments(command: ArgumentParser) -> None:
    command.add_argument("--bet", metavar="AMOUNT", help="with --ramp, for what each play earns")
    add_counting_arguments(command)


def chart(options: Namespace) -> str:
    own_bets = options.bet or options.ramp or options.boxes
    indexes = options.indexes or options.index_plays or options.system or own_bets
    rules = read_rules(options.table or ("casino" if indexes else None), " ".join(options.rules))
    if indexes and not rules.adjustable:
        raise ValueError(f"the {rules.table} table shuffles every round, so it has no index plays")
    plan = _plan(rules, options) if indexes else None
    edge, cells, *_ = finish(table_odds(CACHE, rules))
    dealt = finish(dealt_edge(CACHE, rules))
    usual = finish(usual_chart_cost(CACHE, rules)) if rules.other_game else None
    if options.json:
        rows = [_row(cells, cell) for cell in (*cells, *cells.rescue)]
        report = {"table": rules.table, "edge": edge, "dealt_edge": dealt, "chart": rows}
        report |= {} if usual is None else {"usual_chart_cost": usual}
        return json.dumps(report | (_counting_json(rules, cells, plan) if plan else {}))
    cost = f"The house edge is {edge:.2%}."
    if rules.penetration:
        cost = (
            f"The house edge is {dealt:.2%} as dealt. With best play on a fresh shoe, {edge:.2%}."
        )
    if usual is not None and usual >= _NOTICEABLE:
        cost += f"\nPlaying the standard chart here would cost {usual:.2%} more."
    parts = [f"{describe_table(rules)}\n{cost}", _grid(cells), _KEY]
    if cells.rescue:
        parts[-1] += (
            " A rescue row is for a hand that has doubled:\n16 or less, 17, and 18 or more."
        )
    if cells.provisos:
        parts += ["A cell with * has exceptions. Follow the first that fits.", _provisos(cells)]
    if plan:
        parts += _counting(rules, cells, plan, bool(own_bets))
    return "\n\n".join(parts)


def _plan(rules: Rules, options: Namespace) -> CountingPlan:
    if options.ramp and not options.bet:
        raise ValueError("--ramp needs --bet, the bet under its first step")
    plan = read_counting(rules, options, options.bet or "1", indexes=True)
    if options.bet or options.boxes:
        return plan
    return plan._replace(ramp=usual_ramp(plan.system, rules))


def _valued(rules: Rules, plan: CountingPlan) -> list[PlayEarnings]:
    """Return the plays that are made, and those that the plan switches off."""
    found = finish(play_earnings(CACHE, _lasting(rules), plan))
    return [one for place, one in enumerate(found) if one.made or place < plan.indexes.first]


def _lasting(rules: Rules) -> Rules:
    return replace(rules, penetration=rules.penetration or USUAL_DEPTH)


def _counting_json(rules: Rules, cells: Chart, plan: CountingPlan) -> dict[str, object]:
    system, valued = plan.system, _valued(rules, plan)
    return {
        "system": write_system(system),
        "tags": system.mean_tags,
        "start": system.initial(rules.decks),
        "count": "true" if system.balanced else "running",
        "correlations": correlations(system, finish(removals(CACHE, rules)))._asdict(),
        "indexes": [_play(cells, one.made, system) for one in valued if one.made],
        "earns": [one.earned for one in valued if one.made],
        "changes_cost": sum(one.cost for one in valued),
    }


def _counting(rules: Rules, cells: Chart, plan: CountingPlan, own_bets: bool) -> list[str]:
    system, valued = plan.system, _valued(rules, plan)
    earned = {one.made: one.earned for one in valued if one.made}
    betting, playing, insurance = correlations(system, finish(removals(CACHE, rules)))
    unit = "points" if own_bets else "smallest bets"
    about = (
        describe_system(plan, rules),
        f"Correlations: betting {betting:.2f}, playing {playing:.2f}, insurance {insurance:.2f}.",
        f"The most valuable plays come first. Each earns so many {unit} in 1,000 rounds,",
        f"with bets of {describe_ramp(plan.ramp)}.",
    )
    shuffled = "These rules shuffle every round. The plays are for a shoe that lasts."
    changes = [_change(one) for one in valued if one.made != one.derived]
    return [
        _plays(listed(cells, [*earned]), system, earned),
        "\n".join((*about, *[shuffled] * (not rules.penetration))),
        *["\n".join(changes)] * bool(changes),
    ]


def _change(one: PlayEarnings) -> str:
    hand, up = _place(one.derived.cell).values()
    how = f"{one.made.at:+} in place of {one.derived.at:+}" if one.made else "leaving it out"
    verb = "costs" if one.cost >= 0 else "gains"
    name = f"{one.derived.move} on {hand} against {up}" if one.derived.cell else "insurance"
    return f"{name}: {how} {verb} {1_000 * abs(one.cost):.2f}."


def _place(cell: Cell | None) -> dict[str, object]:
    if cell is None:
        return {"hand": "any", "up": value_name(ACE)}
    return {"hand": hand_name(cell), "up": value_name(cell.up)}


def _row(cells: Chart, cell: Cell) -> dict[str, object]:
    provisos = [when._asdict() | {"moves": moves} for when, moves in cells.provisos.get(cell, ())]
    return _place(cell) | {"moves": cells[cell]} | ({"provisos": provisos} if provisos else {})


def _play(cells: Chart, play: IndexPlay, system: System) -> dict[str, object]:
    # Adding 0 turns -0.0 into 0.0.
    even = round(play.even, 1) + 0.0
    at = even if system.balanced and round(even) == play.at else play.at
    row = _place(play.cell) | {"move": play.move, "at": at, "above": not play.below}
    implied = replaced_move(cells[play.cell], play.move) if play.cell else play.usual
    return row if implied is play.usual else row | {"in_place_of": play.usual}


def _grid(cells: Chart) -> str:
    lines = [["", *map(value_name, UP_CARDS)]]
    for hand, row in groupby([*cells, *cells.rescue], lambda cell: str(_place(cell)["hand"])):
        lines.append([hand, *(_cell_text(cells, cell) for cell in row)])
    return columns(lines)


def _cell_text(cells: Chart, cell: Cell) -> str:
    moves = cells[cell]
    letters = _LETTERS[moves[0]] if cell in cells.rescue else _letters(moves)
    return letters + "*" * (cell in cells.provisos)


def _provisos(cells: Chart) -> str:
    """List each hand's provisos once, with the up cards that share them."""
    shared: dict[tuple[object, tuple[Proviso, ...]], list[str]] = {}
    for cell, provisos in cells.provisos.items():
        shared.setdefault((_place(cell)["hand"], provisos), []).append(value_name(cell.up))
    return "\n".join(
        f"{hand} against {' '.join(ups)}: "
        + "; ".join(f"{_letters(moves)} {_when(when)}" for when, moves in provisos)
        for (hand, provisos), ups in shared.items()
    )


def _when(when: Traits) -> str:
    said = (
        when.free and "on a free hand",
        when.cards > 2 and f"with {when.cards} or more cards",
        when.trio and f"if a card could make {_TRIOS[when.trio]}",
    )
    return " ".join(each for each in said if each)


def _letters(moves: Sequence[Move]) -> str:
    second = moves[0] in (Move.DOUBLE, Move.SURRENDER) and moves[1] is not Move.HIT
    return _LETTERS[moves[0]] + (_LETTERS[moves[1]].lower() if second else "")


def _plays(plays: Sequence[ListedPlay], system: System, earned: Mapping[IndexPlay, float]) -> str:
    def line(entry: ListedPlay) -> list[str]:
        play, first = entry
        usual = f"{play.usual}, if you cannot {first}" if first else play.usual
        at = f"{play.at:+}" if play.at else "0"
        when = f"under {at}" if play.below else f"{at} or more"
        hand, up = map(str, _place(play.cell).values())
        return [hand, up, play.move, usual, when, f"{1_000 * earned[play]:.2f}"]

    count = "true count" if system.balanced else "running count"
    return columns([["hand", "up", "move", "in place of", count, "earns"], *map(line, plays)])
