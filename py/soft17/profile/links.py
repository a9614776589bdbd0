"""Page addresses: which table to open, and practice rounds on known cards."""

from collections.abc import Mapping

from soft17.engine import POOL_START, TABLES, Game, RoundLog, Shoe, value_name
from soft17.engine.cards import expand_counts, parse_cards
from soft17.engine.reading.amounts import has_space, read_number
from soft17.engine.reading.rules import read_rules, read_table
from soft17.engine.reading.text import ReadError, read_switch
from soft17.engine.tables import format_options
from soft17.engine.wagers import has_pool, priced_bets
from soft17.profile.seat import Seat
from soft17.storage.fields import LARGEST

LONGEST_VALUE = 2_000
PRACTICE_PARAMETERS = ("bet", "balance", *priced_bets(), "pool", "rules", "seen", "others")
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
    if "table" not in query and "cards" in query and (query.get("rules") or "others" in query):
        return "casino"  # The one table that has either.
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
    seat = Seat(_game(query, table))
    for name in priced_bets():
        try:
            placed = read_switch(query.get(name, "0"))
        except ReadError:
            raise LinkError(name, query[name]) from None
        if placed and name not in priced_bets(seat.rules):
            raise LinkError(name, query[name])
        if placed:
            seat.switch_side_bet(name)
    seat.bet = _number(query, "bet", seat.bet, least=1)
    seat.others = _number(query, "others", 0, least=0, most=seat.rules.most_others)
    if "bet" in query and seat.deal_refusal:
        raise LinkError("bet", query["bet"])
    return seat


def practice_query(log: RoundLog) -> dict[str, str]:
    """Return the parameters that deal this round again, with the same moves and advice."""
    setup = log.setup
    rules = setup.rules
    # The balance is private, and matters only where it closes a move or the bet needs it.
    ample = setup.bets[0].points * (2 * rules.max_hands + 1)
    query = {
        "table": rules.table,
        "cards": ",".join(map(str, log.cards)),
        "bet": str(setup.bets[0].points),
        "room": setup.room,
        **dict.fromkeys(setup.side_bets, "1"),
        "pool": str(setup.pool) if has_pool(setup.side_bets) else "",
        "rules": format_options(rules),
        "others": str(setup.others or ""),
        "seen": ",".join(map(value_name, expand_counts(setup.seen.values))),
        "balance": str(setup.balance) if min(setup.balance, rules.start) < ample else "",
    }
    return {parameter: value for parameter, value in query.items() if value}


def _game(query: Mapping[str, str], table: str) -> Game:
    options = query.get("rules")
    try:
        rules = read_rules(table, options)
    except ReadError as error:
        word = error.facts.get("word") or error.facts.get("second") or options
        raise LinkError("rules", str(word)) from None
    balance = _number(query, "balance", rules.start, least=rules.refill_under)
    pool = _number(query, "pool", POOL_START, least=POOL_START)
    room = linked_room(query, table)
    cards = query["cards"]
    parameter = "cards"
    try:
        Shoe.stacked(rules, None, parse_cards(cards))
        parameter = "seen"
        return Game(table, balance, room, cards, options, seen=query.get("seen"), pool=pool)
    except ReadError as error:
        card, limit = error.facts.get("card", query[parameter]), error.facts.get("limit", 0)
        raise LinkError(parameter, str(card), int(limit) or None, error) from None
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
    if parameter == "bet" and has_space(text):
        raise LinkError(parameter, text)
    return number
