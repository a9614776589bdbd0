"""What `soft17 odds` and `soft17 stats` print."""

import json
from argparse import Namespace
from collections.abc import Sequence
from datetime import UTC, datetime

from soft17.api import move_values
from soft17.backup import file as backup
from soft17.cli.understood import describe_table
from soft17.engine import TABLES
from soft17.engine.cards import parse_cards
from soft17.engine.reading.hands import read_hand, read_up
from soft17.engine.reading.rules import read_rules
from soft17.odds.search import finish
from soft17.profile.save import SAVE
from soft17.profile.seat import Seat
from soft17.stats.ledger import LEDGER
from soft17.stats.tallies import Tally
from soft17.storage.fields import SaveError

_SIDE_PARTS = ("side_bets_edge", "side_bets_luck")
_SIGNED = ("net", "house_edge", "count", "mistakes_cost", "jackpot_bets", *_SIDE_PARTS, "luck")


def odds(options: Namespace) -> str:
    hand, up, seen, typed = options.hand, options.up, options.seen, " ".join(options.rules)
    chosen = read_rules(options.table, typed)
    values = move_values(chosen.table, hand, up, seen, typed)
    ranked = dict(sorted(values.items(), key=lambda item: -item[1]))
    if options.json:
        return json.dumps(ranked)
    held, gone = " ".join(card.rank for card in read_hand(hand)), len(parse_cards(seen or ""))
    after = f", with {gone} other card{'s' * (gone > 1)} seen" if gone else ""
    read = f"Read as {held} against {read_up(up).rank}{after}. {describe_table(chosen)}"
    if not ranked:
        ended = "Charlie" if 0 < chosen.charlie <= len(held.split()) else "hand at 21"
        return f"A {ended} stands by itself: there is no move to make.\n{read}"
    best = max(ranked.values())
    rows = [
        (move, f"{value:+.4f}", "best" if value == best else f"{best - value:.4f}")
        for move, value in ranked.items()
    ]
    return columns([("move", "value", "cost"), *rows]) + f"\n\nIn opening bets, on average.\n{read}"


def stats(options: Namespace) -> str:
    with options.file.open("rb") as opened:
        data = opened.read(backup.LARGEST_FILE + 1)
    try:
        kept = finish(backup.read(data))
    except SaveError as error:
        raise ValueError(f"cannot read {options.file}: {error}") from None
    seats, totals = kept.value(SAVE).seats, kept.value(LEDGER).totals
    tables = {t: _figures(seats[t], totals.get(t, Tally())) for t in TABLES if t in seats}
    counted = any(tally.split.count_gain for tally in totals.values())
    sided = any(figures[part] for figures in tables.values() for part in _SIDE_PARTS)
    for figures in tables.values():
        for unused in [*["count"] * (not counted), *_SIDE_PARTS * (not sided)]:
            del figures[unused]
    made = datetime.fromtimestamp(kept.made, UTC)
    if options.json:
        report = {"made": made.isoformat(), "history": len(kept.history), "tables": tables}
        return json.dumps(report, indent=2)
    heading = f"Backup of {made:%Y-%m-%d %H:%M} UTC. Rounds in its history: {len(kept.history):,}."
    if not tables:
        return f"{heading}\nNo table has been played."
    rows = [
        (name.replace("_", " "), *(_shown(name, figures[name]) for figures in tables.values()))
        for name in next(iter(tables.values()))
    ]
    parts = ["house edge", *["count"] * counted, "mistakes cost", "jackpot bets"]
    parts += [*[name.replace("_", " ") for name in _SIDE_PARTS] * sided, "luck"]
    footing = f"In points, over the graded rounds: net = {' + '.join(parts)}."
    return f"{heading}\n\n{columns([('', *tables), *rows])}\n\n{footing}"


def _figures(seat: Seat, tally: Tally) -> dict[str, float]:
    split, jackpot = tally.split.rounded(1), seat.rules.jackpot
    return {
        "balance": seat.game.balance,
        "best": seat.best,
        "rounds": seat.record.rounds,
        **seat.record._asdict(),
        "graded_rounds": tally.rounds,
        "decisions": tally.decisions,
        "mistakes": tally.mistakes,
        "net": split.net,
        "house_edge": split.edge,
        "count": split.count_gain,
        "mistakes_cost": split.mistakes,
        "jackpot_bets": split.side_bets if jackpot else 0.0,
        "side_bets_edge": split.side_edge,
        "side_bets_luck": 0.0 if jackpot else round(split.side_luck, 1),
        "luck": round(split.luck, 1),
    }


def _shown(name: str, figure: float) -> str:
    if name not in _SIGNED:
        return f"{figure:,}"
    return f"{figure:+,.1f}" if figure else "0.0"


def columns(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "   ".join([label.ljust(first), *map(str.rjust, cells, widths)]) for label, *cells in rows
    )
