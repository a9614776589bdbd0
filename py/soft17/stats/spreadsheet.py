"""The history as CSV.

A spreadsheet guesses what each cell means. So the time is five plain numbers, cards carry their
suit signs, and no text begins with a sign or holds only digits and dashes.
"""

import csv
from collections.abc import Callable, Iterable
from io import StringIO
from time import localtime

from soft17.engine import Card, Result, RoundLog, VisibleRound
from soft17.engine.tables import format_options
from soft17.engine.wagers import priced_bets
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.search import Search
from soft17.odds.side_bets import expected_side_net
from soft17.profile.entries import Entry
from soft17.stats.marks import Marks
from soft17.stats.names import move_key, outcome_key
from soft17.stats.tallies import NetBreakdown

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SIDE_COLUMNS = ("side_edge", "side_luck")

Translate = Callable[[str], str]


def columns() -> tuple[str, ...]:
    return (
        *("round", "year", "month", "day", "hour", "minute", "table", "room", "rules", "bet"),
        *("player", "dealer", "moves", "outcome", "net", "balance"),
        *("edge", "mistakes", "luck", *priced_bets(), "decisions", "mistaken", "count"),
    )


def export(lines: Iterable[str], t: Translate) -> Search[bytes]:
    names = (*columns(), *SIDE_COLUMNS)
    rows: list[list[object]] = [[t(f"review.column.{column}") for column in names]]
    # The count and the side bets come last, and are kept only as far as some round needs them.
    width = count = names.index("count")
    for line in lines:
        if settled := replayed(line):
            cells = _cells(*settled, t)
            rows.append(cells + [""] * (len(names) - len(cells)))
            counted, *sided = (cell not in ("", "0.00") for cell in rows[-1][count:])
            width = max(width, len(names) if any(sided) else count + counted)
        yield
    sheet = csv.writer(text := StringIO())
    for row in rows:
        sheet.writerow(row[:width])
        yield
    # Without the byte order mark, Excel reads UTF-8 in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def replayed(line: str) -> tuple[Entry, VisibleRound, Result] | None:
    """Replay a history line to the end of its round. Return None if the line is damaged."""
    try:
        entry = Entry.parse(line)
        played, _ = entry.log.replay()
    except ValueError:
        return None
    visible = played.visible
    return (entry, visible, played.result) if played.result else None


def _cards(cards: Iterable[Card | None]) -> str:
    return " ".join(card.rank + SUIT_SIGNS[card.suit] for card in cards if card)


def _by_box(boxes: Iterable[list[str]]) -> str:
    """Part the boxes with a bar, and the hands of a split with a slash."""
    return " | ".join(" / ".join(hands) for hands in boxes)


def _move_keys(log: RoundLog) -> Iterable[str]:
    if not log.setup.rules.other_game:  # This spares a second replay.
        return (f"table.move.{move}" for move in log.moves)
    return map(move_key, log.replay()[1], log.moves)


def _by_side_bet(result: Result, split: NetBreakdown) -> list[float]:
    """Return each side bet's net.

    Value given up to chase a prize is charged to that prize's bet.
    """
    given_up = result.side_net - split.side_bets
    placed = {settled.wager for settled in result.side_bets}
    return [
        result.net_of(name) - (given_up if wager.changes_best_play and name in placed else 0)
        for name, wager in priced_bets().items()
    ]


def _cells(entry: Entry, visible: VisibleRound, result: Result, t: Translate) -> list[object]:
    setup = visible.setup
    hands = ([_cards(hand.cards) for hand in box.hands] for box in visible.own)
    outcomes = (
        [t(outcome_key(setup.rules, hand)) for _, hand in sorted(box.settled.items())]
        for box in visible.own
    )
    cells: list[object] = [
        entry.number,
        *localtime(entry.time)[:5],
        t(f"table.name.{setup.rules.table}"),
        t(f"table.room.{setup.room}") if setup.room else "",
        format_options(setup.rules),
        setup.stake,
        _by_box(hands),
        _cards(visible.dealer),
        ", ".join(map(t, _move_keys(entry.log))),
        _by_box(outcomes),
        result.net,
        setup.balance + result.net,
    ]
    if marks := Marks.parse(entry.marks):
        split = NetBreakdown(
            result.net, marks.edge, marks.mistake_points, marks.side_bets, marks.count_gain
        )
        parts = (split.edge, split.mistakes, split.luck, *_by_side_bet(result, split))
        cells += [*(f"{part:z.2f}" for part in parts), marks.decisions, marks.mistake_count]
        side_edge = round(expected_side_net(setup), 2)
        side_luck = sum(map(result.net_of, PAYTABLE_BETS)) - side_edge
        cells += [f"{part:z.2f}" for part in (split.count_gain, side_edge, side_luck)]
    return cells
