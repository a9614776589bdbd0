"""Page addresses: which table to open, and practice rounds on known cards."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import cycle

from soft17.engine import POOL_START, TABLES, Bet, Game, RoundLog, Rules, Shoe
from soft17.engine.bets import chosen_stakes
from soft17.engine.cards import parse_cards
from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.rules import read_rules, read_table
from soft17.engine.reading.side_bets import read_side_bet
from soft17.engine.reading.text import ReadError, read_switch
from soft17.engine.side_options import with_side_bets
from soft17.engine.tables import format_options, options_of
from soft17.engine.wagers import has_pool, priced_bets
from soft17.profile.seat import Seat
from soft17.storage.fields import LARGEST

LONGEST_VALUE = 2_000
PRACTICE_PARAMETERS = ("bet", "side", "balance", *priced_bets(), "pool", "rules", "seen", "others")
"""The parameters that mean something only beside `cards`."""


class LinkError(ValueError):
    """A parameter that makes no sense. `limit` is set where a card comes too often."""

    def __init__(
        self, parameter: str, value: str, limit: int | None = None, reading: ReadError | None = None
    ) -> None:
        self.parameter = parameter
        self.value = value if len(value) <= 40 else value[:40] + "…"
        self.limit = limit
        self.readings: tuple[str | int, ...] = ()
        """Both meanings of a value that has two."""
        if reading and reading.cause in ("two_readings", "two_amounts"):
            self.readings = reading.facts["first"], reading.facts["second"]
        super().__init__(f"{parameter}: {self.value!r}")


def joined(parameter: str, values: list[str]) -> str:
    """One text for a parameter that an address repeats.

    The readers of cards and rules add up what an ampersand parts, and all others refuse it.
    """
    holds_cards = parameter in ("cards", "seen", "hand")
    return " & ".join(values if holds_cards else dict.fromkeys(values))


def linked_table(query: Mapping[str, str]) -> str | None:
    casino_only = query.keys() & {"others", "side"} or len(_by_box(query.get("bet", ""))) > 1
    if "table" not in query and "cards" in query and (query.get("rules") or casino_only):
        return "casino"
    try:
        return read_table(query["table"]) if "table" in query else None
    except ReadError:
        raise LinkError("table", query["table"]) from None


def linked_room(query: Mapping[str, str], table: str) -> str | None:
    try:
        return TABLES[table].room(query["room"]).id if "room" in query else None
    except ValueError:
        raise LinkError("room", query["room"]) from None


def practice_seat(query: Mapping[str, str], table: str) -> Seat:
    """Return the seat that a link with `cards` describes. Raises LinkError."""
    for parameter, value in query.items():
        if len(value) > LONGEST_VALUE:
            raise LinkError(parameter[:20], value)
    sides = _side_stakes(query["side"]) if "side" in query else {}
    seat = Seat(_game(query, table, list(sides)))
    for name in priced_bets():
        try:
            placed = read_switch(query.get(name, "0"))
        except ReadError:
            raise LinkError(name, query[name]) from None
        if placed and name not in priced_bets(seat.rules):
            raise LinkError(name, query[name])
        if placed:
            seat.switch_side_bet(name)
    seat.others = _number(query, "others", 0, least=0, most=seat.rules.most_others)
    _place_bets(seat, query, sides)
    return seat


def practice_query(log: RoundLog) -> dict[str, str]:
    """Return the parameters that deal this round again, with the same moves and advice."""
    setup = log.setup
    rules = setup.rules
    # The balance is private, and matters only where it closes a move or the bet needs it.
    ample = sum(bet.total + bet.points * 2 * rules.max_hands for bet in setup.bets)
    staked = chosen_stakes(setup.side_bets)
    query = {
        "table": rules.table,
        "cards": ",".join(map(str, log.cards)),
        "bet": " ".join(str(bet.points) for bet in setup.bets),
        "side": ",".join(f"{name}:{_stakes_text(setup.bets, name)}" for name in staked),
        "room": setup.room,
        **dict.fromkeys(setup.side_bets.keys() - staked, "1"),
        "pool": str(setup.pool) if has_pool(setup.side_bets) else "",
        "rules": format_options(rules),
        "others": str(setup.others or ""),
        "seen": ",".join(map(str, setup.seen)),
        "balance": str(setup.balance) if min(setup.balance, rules.start) < ample else "",
    }
    return {parameter: value for parameter, value in query.items() if value}


def _stakes_text(bets: Sequence[Bet], name: str) -> str:
    stakes = [str(bet.side_bets.get(name, 0)) for bet in bets]
    return stakes[0] if len(set(stakes)) == 1 else " ".join(stakes)


def _by_box(text: str) -> list[str]:
    """A plus in an address arrives as a space, so either one parts the boxes."""
    return text.replace("+", " ").split() or [text]


def _amounts(parameter: str, text: str, least: int) -> list[int]:
    try:
        return [_number({parameter: one}, parameter, 0, least=least) for one in _by_box(text)]
    except LinkError as error:
        raise error if error.readings else LinkError(parameter, text) from None


def _side_stakes(text: str) -> dict[str, list[int]]:
    """Read `21+3:10,buster:20+0`. A side bet has one stake for every box, or one for each."""
    stakes = {}
    # A comma parts two side bets only where a name follows it, so `1,000` stays one stake.
    for item in re.split(r"[,&](?=[^,&:]*:)", text):
        typed, _, amounts = item.partition(":")
        try:
            name = read_side_bet(typed).name
        except ValueError:
            raise LinkError("side", item.strip()) from None
        if name in stakes or not amounts.strip():
            raise LinkError("side", text)
        stakes[name] = _amounts("side", amounts, 0)
    return stakes


def _offering(rules: Rules, side_bets: Sequence[str], text: str) -> Rules:
    """Return the rules with these side bets on the felt too."""
    with suppress(ValueError):
        if rules.adjustable:
            return with_side_bets(rules, [*rules.side_bets, *side_bets])
    raise LinkError("side", text)


def _place_bets(seat: Seat, query: Mapping[str, str], sides: Mapping[str, list[int]]) -> None:
    if "bet" in query:
        seat.bets = [Bet(points) for points in _amounts("bet", query["bet"], 1)]
        if not seat.rules.seats(len(seat.bets), seat.others) or seat.deal_refusal:
            raise LinkError("bet", query["bet"])
    for name, stakes in sides.items():
        if len(stakes) not in (1, len(seat.bets)):
            raise LinkError("side", query["side"])
        seat.bets = [
            Bet(points, {**placed, name: stake} if stake else placed)
            for (points, placed), stake in zip(seat.bets, cycle(stakes))
        ]
    if sides and seat.deal_refusal:
        raise LinkError("side", query["side"])


def _game(query: Mapping[str, str], table: str, side_bets: Sequence[str]) -> Game:
    options = query.get("rules")
    try:
        rules = read_rules(table, options)
    except ReadError as error:
        word = error.facts.get("word") or error.facts.get("second") or options
        raise LinkError("rules", str(word)) from None
    if side_bets:
        rules = _offering(rules, side_bets, query["side"])
    balance = _number(query, "balance", rules.start, least=rules.refill_under)
    pool = _number(query, "pool", POOL_START, least=POOL_START)
    room = linked_room(query, table)
    cards = query["cards"]
    parameter = "cards"
    try:
        Shoe.stacked(rules, None, parse_cards(cards, rules.deck))
        parameter = "seen"
        seen = query.get("seen")
        return Game(table, balance, room, cards, options_of(rules), seen=seen, pool=pool)
    except ReadError as error:
        card, limit = error.facts.get("card", query[parameter]), error.facts.get("limit", 0)
        most = 0 if error.cause == "no_tens" else int(limit) or None
        raise LinkError(parameter, str(card), most, error) from None
    except ValueError:
        raise LinkError(parameter, query[parameter]) from None


def _number(
    query: Mapping[str, str], parameter: str, default: int, *, least: int, most: int = LARGEST
) -> int:
    text = query.get(parameter, str(default))
    try:
        number = read_number(text)
    except ReadError as error:
        raise LinkError(parameter, text, reading=error) from None
    if not (isinstance(number, int) and least <= number <= most):
        raise LinkError(parameter, text)
    return number
