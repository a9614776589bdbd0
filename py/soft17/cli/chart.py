"""What `soft17 chart` prints."""

import json
from argparse import Namespace
from collections.abc import Sequence
from itertools import groupby

from soft17.api import CACHE
from soft17.cli.reports import columns
from soft17.cli.understood import describe_table
from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.indexes import SPREAD, IndexPlay, index_plays
from soft17.engine import ACE, Move, value_name
from soft17.engine.reading.rules import read_rules
from soft17.odds.as_dealt import dealt_edge
from soft17.odds.charts import UP_CARDS, Cell, Chart
from soft17.odds.fresh import table_odds
from soft17.odds.search import finish

_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
_KEY = """H hit, S stand, D double, P split, R surrender. Where a double or surrender is not open,
hit, or follow the small letter."""


def chart(options: Namespace) -> str:
    indexes = options.indexes
    rules = read_rules(options.table or ("casino" if indexes else None), " ".join(options.rules))
    if indexes and not rules.adjustable:
        raise ValueError(f"the {rules.table} table shuffles every round, so it has no index plays")
    edge, cells, *_ = finish(table_odds(CACHE, rules))
    dealt = finish(dealt_edge(CACHE, rules))
    plays = finish(index_plays(CACHE, rules)) if indexes else ()
    if options.json:
        rows = [_place(cell) | {"moves": moves} for cell, moves in cells.items()]
        report = {"table": rules.table, "edge": edge, "dealt_edge": dealt, "chart": rows}
        return json.dumps(report | ({"indexes": list(map(_play, plays))} if indexes else {}))
    cost = f"The house edge is {edge:.2%}."
    if rules.penetration:
        cost = (
            f"The house edge is {dealt:.2%} as dealt. With best play on a fresh shoe, {edge:.2%}."
        )
    parts = [f"{describe_table(rules)}\n{cost}", _grid(cells), _KEY]
    if indexes:
        parts += [
            _plays(listed(cells, plays)),
            f"By Hi-Lo true count, the most valuable first. Each earns so many smallest bets in\n"
            f"1,000 rounds, with bets spread from {SPREAD[0]} to {SPREAD[-1]}."
            if rules.penetration
            else "These rules shuffle every round. The plays are for a shoe that lasts.",
        ]
    return "\n\n".join(parts)


def _place(cell: Cell | None) -> dict[str, object]:
    if cell is None:
        return {"hand": "any", "up": value_name(ACE)}
    row = value_name(ACE) if cell.row == ACE else cell.row
    return {"hand": f"{cell.kind} {row}", "up": value_name(cell.up)}


def _play(play: IndexPlay) -> dict[str, object]:
    # Adding 0 turns -0.0 into 0.0.
    at = round(play.even, 1) + 0.0
    return _place(play.cell) | {"move": play.move, "at": at, "above": not play.below}


def _grid(cells: Chart) -> str:
    lines = [["", *map(value_name, UP_CARDS)]]
    for hand, row in groupby(cells, lambda cell: str(_place(cell)["hand"])):
        lines.append([hand, *(_letters(cells[cell]) for cell in row)])
    return columns(lines)


def _letters(moves: Sequence[Move]) -> str:
    second = moves[0] in (Move.DOUBLE, Move.SURRENDER) and moves[1] is not Move.HIT
    return _LETTERS[moves[0]] + (_LETTERS[moves[1]].lower() if second else "")


def _plays(plays: Sequence[ListedPlay]) -> str:
    def line(entry: ListedPlay) -> list[str]:
        play, first = entry
        usual = f"{play.usual}, if you cannot {first}" if first else play.usual
        at = f"{play.at:+}" if play.at else "0"
        when = f"under {at}" if play.below else f"{at} or more"
        hand, up = map(str, _place(play.cell).values())
        return [hand, up, play.move, usual, when, f"{1_000 * play.earns:.2f}"]

    return columns(
        [["hand", "up", "move", "in place of", "true count", "earns"], *map(line, plays)]
    )
