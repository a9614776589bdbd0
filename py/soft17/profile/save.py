"""The state of every table. It is one document, so that saving a move is one atomic write.

A round is saved as its shoe and its moves, and read by playing it again. So whatever loads is a
state that the engine can reach.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache

from soft17.engine import MOST_BOXES, POOL_START, TABLES, Card, Game, Round, Rules, Shoe
from soft17.engine.bets import Bet, priced
from soft17.engine.cards import pack_cards, unpack_cards
from soft17.engine.game import Others
from soft17.engine.moves import pack_moves, scripted, unpack_moves
from soft17.engine.options import RULE_OPTIONS, all_options
from soft17.engine.rules import MOST_SIDE_BETS
from soft17.engine.side_options import SIDE_OPTIONS
from soft17.engine.tables import options_of, saved_rules
from soft17.engine.wagers import has_pool, priced_bets
from soft17.profile.saved_bets import read_bets, write_bets
from soft17.profile.seat import Record, Seat
from soft17.profile.shuffling import Shuffler
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields, SaveError, suppress_damage
from soft17.storage.keys import SAVE_NAME


class Save:
    """The seats at which the player has sat."""

    def __init__(self, seats: dict[str, Seat] | None = None, lost_rounds: int = 0) -> None:
        self.seats = seats or {}
        self.lost_rounds = lost_rounds
        """Rounds played at seats that were lost to damage. They still count in `rounds`."""
        self.salvaged = False
        """It was just rescued from damaged copies, so `lost_rounds` may be too low."""

    @property
    def rounds(self) -> int:
        """The settled rounds of all tables. This is also the newest round's number."""
        return self.lost_rounds + sum(seat.record.rounds for seat in self.seats.values())

    def seat(self, table: str) -> Seat:
        if table not in self.seats:
            seat = self.seats[table] = Seat(Game(table, rng=Shuffler()))
            if seat.rules.has_lobby:
                seat.bet = seat.suited_bet
        return self.seats[table]


def _write(save: Save) -> Json:
    tables = {table: write_seat(seat) for table, seat in save.seats.items()}
    return {"tables": tables, "lost_rounds": save.lost_rounds}


def write_seat(seat: Seat) -> Json:
    game = seat.game
    data: Json = {"balance": game.balance, "best": seat.best, **seat.record._asdict()}
    data |= write_bets(seat.bets)
    if game.rules.has_lobby:
        data["room"] = game.room.id
    data |= _write_side_bets(game.rules, seat.side_bets, game.pool)
    if game.rules.adjustable:
        data["rules"] = all_options(game.rules)
    if seat.others:
        data["others"] = seat.others
    if seat.sat_out and seat.last_bets:
        data |= write_bets(seat.last_bets, "last_")
    if played := game.round:
        setup = played.setup
        data["round"] = write_round(played) | {
            "balance": setup.balance,
            "shoe": _packed_shoe(game.shoe, played),
            "discards": len(setup.seen),
        }
    return data


def write_round(played: Round) -> Json:
    """Return a round's bets and moves, from which `replay_round` plays it again."""
    setup = played.setup
    data = write_bets(setup.bets) | {"moves": pack_moves(played.moves)}
    data |= _write_side_bets(setup.rules, setup.side_bets, setup.pool)
    if setup.others:
        data |= {"others": setup.others, "others_moves": pack_moves(played.others_moves)}
    return data


def _write_side_bets(rules: Rules, placed: Collection[str], pool: int) -> Json:
    offered = priced_bets(rules)
    data: Json = {name: name in placed for name in offered}
    return data | {"pool": pool} if has_pool(offered) else data


def _read_side_bets(rules: Rules, fields: Fields) -> tuple[str, ...]:
    """A side bet that is not named is off, so adding one to the game changes no save."""
    return tuple(name for name in priced_bets(rules) if name in fields and fields.flag(name))


@lru_cache(len(TABLES))
def _packed_shoe(shoe: Shoe, _played: Round) -> str:
    """Every move saves every shoe, so each is packed once a round. `_played` is the cache key."""
    return pack_cards(shoe.cards)


def _read(fields: Fields) -> Save:
    tables = fields.section("tables")
    tables.only(TABLES)
    seats = {table: read_seat(table, tables.section(table)) for table in tables.data}
    return Save(seats, fields.whole("lost_rounds"))


def _salvage(copies: list[Fields]) -> tuple[Save, bool]:
    """Take each seat from the newest copy in which it can be read. Also say if none was lost."""
    save = Save()
    save.salvaged = True
    named: set[str] = set()
    for copy in copies:
        with suppress_damage():
            save.lost_rounds = max(save.lost_rounds, copy.whole("lost_rounds"))
        with suppress_damage():
            tables = copy.section("tables")
            tables.only(TABLES)
            named |= tables.data.keys()
            for table in TABLES:
                if table in tables and table not in save.seats:
                    with suppress_damage():
                        save.seats[table] = read_seat(table, tables.section(table))
    return save, bool(named) and named == save.seats.keys()


def read_seat(table: str, fields: Fields) -> Seat:
    game = _read_game(table, fields)
    rules = game.rules
    seat = Seat(game)
    seat.best = fields.whole("best", least=max(rules.start, game.balance))
    seat.record = Record(*(fields.whole(name) for name in Record._fields))
    wins, _, pushes, blackjacks = seat.record
    # With several boxes, a round that is lost may still hold blackjacks.
    if blackjacks > (MOST_BOXES * seat.record.rounds if rules.adjustable else wins + pushes):
        raise fields.impossible("blackjacks", "outnumber the wins and pushes")
    seat.bets = read_bets(rules, fields)
    if seat.bet > game.room.maximum:
        raise fields.impossible("bet", f"must be a whole number from 0 to {game.room.maximum:,}")
    for bet in seat.bets:
        if len(bet.side_bets) > MOST_SIDE_BETS or max([0, *bet.side_bets.values()]) > bet.points:
            raise fields.impossible("boxes", "hold side bets that cannot have been placed")
    seat.side_bets = _read_side_bets(rules, fields)
    if "others" in fields:
        seat.others = fields.whole("others", 1, rules.most_others)
    if not rules.seats(len(seat.bets), seat.others):
        raise fields.impossible("boxes", "leave no room for the other players")
    if seat.sat_out and ("last_bet" in fields or "last_boxes" in fields):
        seat.last_bets = tuple(read_bets(rules, fields, "last_"))
    fields.only(write_seat(seat))
    return seat


def read_saved_rules(table: str, fields: Fields) -> Rules:
    options = fields.section("rules") if "rules" in fields else None
    if options and TABLES[table].adjustable:
        options.only([*RULE_OPTIONS, *SIDE_OPTIONS])
        for name, option in RULE_OPTIONS.items():
            value = options.data.get(name)
            if type(value) in (str, int, float) and not option.accepts(value):
                raise options.unknown(name)
    try:
        return saved_rules(table, options.data if options else None)
    except ValueError as error:
        raise fields.impossible("rules", f"make no sense: {error}") from None


def _read_game(table: str, fields: Fields) -> Game:
    rules = read_saved_rules(table, fields)
    room = fields.choice("room", [room.id for room in rules.rooms]) if rules.has_lobby else None

    def pool(source: Fields) -> int:
        return (
            source.whole("pool", least=POOL_START) if has_pool(priced_bets(rules)) else POOL_START
        )

    balance = fields.whole("balance")
    start = fields.section("round") if "round" in fields else fields
    opening_balance = start.whole("balance", least=rules.refill_under)
    options = options_of(rules)
    game = Game(table, opening_balance, room, rules=options, pool=pool(start), rng=Shuffler())
    if start is not fields:
        _resume(game, start)
    if balance != game.balance:
        raise fields.impossible("balance", "is not what its round leaves")
    if pool(fields) != game.pool:
        raise fields.impossible("pool", "is not what its round leaves")
    return game


def _resume(game: Game, fields: Fields) -> None:
    rules = game.rules
    with _playing_back(fields):
        shoe = Shoe(rules, _read_cards(fields, rules), fields.whole("discards"))
    if shoe.dealt and shoe.spent:
        raise fields.impossible("discards", "go past the cut card")
    replay_round(game, shoe, fields)


def replay_round(game: Game, shoe: Shoe, fields: Fields) -> Round:
    """Play what `write_round` wrote as the game's next round, from this shoe."""
    with _playing_back(fields):
        switched = _read_side_bets(game.rules, fields)
        written = read_bets(game.rules, fields)
        bets = [Bet(n, {**stakes, **priced(switched, n)}) for n, stakes in written]
        seated = fields.whole("others") if "others" in fields else 0
        theirs = unpack_moves(fields.text("others_moves")) if seated else []
        moves, others = unpack_moves(fields.text("moves")), Others(seated, scripted(theirs))
        played = game.resume(shoe, [] if bets == [Bet(0)] else bets, moves, others)
    if played.others_moves != theirs:
        raise fields.impossible("others_moves", "outnumber their turns")
    return played


@contextmanager
def _playing_back(fields: Fields) -> Iterator[None]:
    """Report whatever the engine refuses as damage to these fields."""
    try:
        yield
    except SaveError:
        raise
    except ValueError as error:
        raise fields.impossible("", f"cannot have been played: {error}") from None


def _read_cards(fields: Fields, rules: Rules) -> list[Card]:
    text, decks = fields.text("shoe"), rules.decks
    if len(text) != sum(rules.full_shoe):
        raise fields.impossible("shoe", f"holds {len(text)} cards, not {sum(rules.full_shoe)}")
    cards = unpack_cards(text)
    card, copies = Counter(cards).most_common(1)[0]
    if copies > decks:
        raise fields.impossible("shoe", f"holds {copies} of {card}, not {decks}")
    if foreign := set(cards).difference(rules.deck):
        raise fields.impossible("shoe", f"holds {min(foreign)}, which its decks do not have")
    return cards


SAVE = Document(SAVE_NAME, _read, _write, Save, salvage=_salvage)
