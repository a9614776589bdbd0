"""What `soft17 side-bet` prints: each line's chance and pay, and the house edge."""

import json
from argparse import ArgumentParser, Namespace

from soft17.api import side_bet_question
from soft17.cli.flags import AddUp
from soft17.cli.reports import columns
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.engine.wagers.wager import PayLine
from soft17.odds.side_bets import side_bet_odds

EXAMPLE = "example: soft17 side-bet 21+3 --rules 6D --pays 9,9,9,9,9 --seen 'QH 5S'"

_LINE_NAMES = {
    "pair": "a pair",
    "perfect": "a pair of one suit",
    "coloured": "a pair of one colour",
    "mixed": "any pair",
    "suited_trips": "suited three of a kind",
    "straight_flush": "straight flush",
    "trips": "three of a kind",
    "straight": "straight",
    "flush": "flush",
    "queens_blackjack": "two QH, dealer blackjack",
    "queens": "two QH",
    "matched": "20 in one rank and suit",
    "suited": "20 in one suit",
    "twenty": "any 20",
    "long_bust": "bust with {} cards or more",
    "bust": "bust with {} cards",
    "over": "over 13",
    "under": "under 13",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME", help=", ".join(PAYTABLE_BETS))
    parser.add_argument("--rules", action="append", default=[], help="such as '8D H17' or macau")
    parser.add_argument("--pays", nargs="+", metavar="PAY", help="to 1, from the top line down")
    parser.add_argument("--seen", action=AddUp, metavar="CARDS", help="cards gone from the shoe")


def report(options: Namespace) -> str:
    name, pays = " ".join(options.name), options.pays and " ".join(options.pays)
    rules, bet, seen = side_bet_question(name, " ".join(options.rules), pays, options.seen)
    odds = side_bet_odds(rules, bet.name, seen)
    lines = list(zip(map(_line_name, bet.lines), odds.chances, odds.pays, strict=True))
    if options.json:
        listed = [{"line": line, "chance": chance, "pay": pay} for line, chance, pay in lines]
        figures = {"edge": odds.edge, "deviation": odds.deviation, "pays": odds.pays}
        return json.dumps({"bet": bet.name, **figures, "lines": listed})
    verdict = f"The house keeps {odds.edge:.4%} of each {bet.name} bet."
    if odds.edge < 0:
        verdict = f"This {bet.name} bet favours the player, by {-odds.edge:.4%}."
    elif not odds.edge:
        verdict = f"This {bet.name} bet is fair: neither side has an edge."
    rows = [(line, f"{chance:.6%}", f"{pay:,} to 1") for line, chance, pay in lines]
    grid = columns([("line", "chance", "pays"), *rows, ("none", f"{odds.losing:.6%}", "loses")])
    shoe = f"with {len(seen)} card{'s' * (len(seen) > 1)} seen" if len(seen) else "on a fresh shoe"
    return f"{verdict}\n\n{grid}\n\nExact for {write_rules(rules.main_game)}, {shoe}."


def _line_name(line: PayLine) -> str:
    return _LINE_NAMES[line.name].format(line.cards)
