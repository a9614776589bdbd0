"""The player's place at one table: the game, the next bets, the best score and the record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from soft17.engine import Bet, Game, Move, Result, Room, Rules
from soft17.engine.bets import Refusal, chosen_stakes, largest_bet, priced, refusal
from soft17.engine.events import Event
from soft17.engine.game import NOBODY, Others
from soft17.engine.moves import IllegalMove
from soft17.engine.tables import options_of
from soft17.engine.wagers import priced_bets
from soft17.profile.shuffling import Shuffler


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes

    def after(self, result: Result) -> "Record":
        return Record(
            self.wins + (result.main > 0),
            self.losses + (result.main < 0),
            self.pushes + (result.main == 0),
            self.blackjacks + result.blackjacks,
        )


class Spot(NamedTuple):
    """A place for chips: a box's bet, or one of its side bets."""

    box: int = 0
    side_bet: str = ""


class Seat:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.best = max(game.rules.start, game.balance)
        self.record = Record()
        self.bets = [Bet(max(game.rules.first_bet, game.room.minimum))]
        """The chips on each of the player's boxes. Deal leaves out a box that has none."""
        self.spot = Spot()
        """Where the next chip goes."""
        self.side_bets: tuple[str, ...] = ()
        """The names of the side bets that are switched on."""
        self.others = 0
        """How many other players the next round is dealt to."""
        self.last_bets = game.round.setup.bets if game.round else ()
        """The bets of the last round that was not sat out."""
        self._bet_changed = False

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def in_round(self) -> bool:
        return bool(self.game.legal_moves)

    @property
    def sat_out(self) -> bool:
        """Whether the player sat out the last round that was dealt."""
        return bool(self.game.round and not self.game.round.setup.bets)

    @property
    def shows_boxes(self) -> bool:
        """Whether the felt has more than one spot for chips, or its last round had."""
        dealt = len(self.game.round.setup.bets) if self.game.round else 0
        return bool(self.rules.side_bets) or max(len(self.bets), dealt) > 1

    @property
    def bet(self) -> int:
        """The bet on the chosen box. While chips are being stacked it may be under the minimum."""
        return self.bets[self.spot.box].points

    @bet.setter
    def bet(self, points: int) -> None:
        self.bets[self.spot.box] = self.bets[self.spot.box]._replace(points=points)

    @property
    def on_spot(self) -> int:
        return self.points_on(self.spot)

    @property
    def largest_bet(self) -> int:
        """The most that the chosen spot can hold."""
        rules, spare = self.rules, self.game.balance - total(self.bets) + self.on_spot
        if self.spot.side_bet:
            return max(0, min(self.bet, spare - spare % rules.bet_step))
        return largest_bet(rules, self.game.room, spare, self.side_bets)

    @property
    def deal_refusal(self) -> Refusal | None:
        """Why the chips on the felt cannot be dealt to, or None if they can."""
        return self.refusal_of(self.bets)

    @property
    def affordable_room(self) -> Room | None:
        """The highest room that the player can afford, if this room's minimum is too high."""
        if self.game.balance >= self.game.room.minimum or not self.rules.has_lobby:
            return None
        return [room for room in self.rules.rooms if room.minimum <= self.game.balance][-1]

    @property
    def suited_bet(self) -> int:
        """The bet to suggest on entering a room: about 1% of the balance, and under the maximum."""
        _, minimum, maximum = self.game.room
        return max(1, min(self.game.balance // 100, maximum // 2) // minimum) * minimum

    def points_on(self, spot: Spot) -> int:
        points, stakes = self.bets[spot.box]
        return stakes.get(spot.side_bet, 0) if spot.side_bet else points

    def refusal_of(self, bets: Sequence[Bet]) -> Refusal | None:
        game, placed = self.game, self._placed(bets)
        for bet in placed:
            if refused := refusal(self.rules, game.room, game.balance, *bet):
                return refused
        return Refusal.BALANCE if len(placed) > 1 and total(placed) > game.balance else None

    def refusal(self, points: int) -> Refusal | None:
        """Return why the chosen spot cannot hold so many points, or None if it can."""
        bets = self.with_points(points)
        if self.spot.side_bet and points > self.bet:
            return Refusal.SIDE_OVER
        refused = self.refusal_of(bets)
        # After a loss, several spots may have to come down before the balance covers them all.
        uncovered = refused in (Refusal.BALANCE, Refusal.SIDE_BALANCE)
        return None if uncovered and points < self.on_spot < total(self.bets) else refused

    def with_points(self, points: int) -> list[Bet]:
        """Return the bets with so many points on the chosen spot. An empty box has no side bets."""
        box, side_bet = self.spot
        bets, stakes = [*self.bets], self.bets[box].side_bets
        if side_bet:
            stakes = {name: n for name, n in {**stakes, side_bet: points}.items() if n}
            bets[box] = Bet(self.bet, stakes)
        else:
            bets[box] = Bet(points, stakes if points else {})
        return bets

    def with_chip(self, chip: int) -> int:
        """Return the points on the chosen spot after a tap on a chip.

        The chip adds to them. If the first tap since the deal would pass the limit, that chip
        replaces them instead.
        """
        replaces = not self._bet_changed and chip <= self.largest_bet < self.on_spot + chip
        return chip if replaces else self.on_spot + chip

    def place(self, points: int) -> None:
        self.bets, self._bet_changed = self.with_points(points), True

    def choose(self, spot: Spot) -> None:
        self.spot, self._bet_changed = spot, False

    @property
    def repeated(self) -> list[Bet]:
        """The last round's bets, on the boxes that the player has now."""
        bets = [Bet(bet.points, chosen_stakes(bet.side_bets)) for bet in self.last_bets]
        return _filled(bets, len(self.bets))

    def repeat(self) -> None:
        self.bets, self._bet_changed = self.repeated, True

    def set_boxes(self, count: int) -> None:
        """Open or close boxes, as far as the table has room. A new one starts with no bet."""
        self.bets = _filled(self.bets, max(1, min(count, self.rules.most_boxes(self.others))))
        self.spot = Spot()

    def switch_side_bet(self, name: str) -> None:
        wanted = set(self.side_bets) ^ {name}
        self.side_bets = tuple(offered for offered in priced_bets(self.rules) if offered in wanted)

    def deal(self, others: Others = NOBODY, *, sit_out: bool = False) -> list[Event]:
        if sit_out:
            return self.game.deal(0, others=others)
        placed = self._placed(self.bets)
        events = self.game.deal_to(placed, others)
        self._bet_changed, self.last_bets = False, tuple(placed)
        # The chips close up, so that each lies at the box to which its cards are dealt.
        self.bets, self.spot = self.repeated, Spot()
        return self._record_result(events)

    def play(self, move: Move) -> list[Event]:
        return self._record_result(self.game.play(move))

    def enter(self, room: str) -> None:
        self._replace_game(self.game.balance, room, options_of(self.rules))
        self.bet, self._bet_changed = self.suited_bet, False

    def change_rules(self, options: Mapping[str, object] | None) -> None:
        """Change the rules and shuffle. Raises IllegalMove during a round."""
        self._replace_game(self.game.balance, self.game.room.id, options)

    def start_over(self) -> None:
        """Go back to the starting balance. The best score and the record stay."""
        self._replace_game(self.rules.start, self.game.room.id, options_of(self.rules))

    def _replace_game(self, balance: int, room: str, options: Mapping[str, object] | None) -> None:
        if self.in_round:
            raise IllegalMove("finish the round first")
        table, pool = self.rules.table, self.game.pool
        self.game = Game(table, balance, room or None, rules=options, pool=pool, rng=Shuffler())
        self.others, self.last_bets = min(self.others, self.rules.most_others), ()
        offered = self.rules.side_bets
        self.bets = [
            Bet(points, {name: stakes[name] for name in offered if name in stakes})
            for points, stakes in self.bets
        ]
        self.set_boxes(len(self.bets))

    def _placed(self, bets: Sequence[Bet]) -> list[Bet]:
        """Return the bets for the engine, with the side bets that are switched on."""
        filled = [bet for bet in bets if bet.total] or bets[:1]
        return [Bet(n, {**stakes, **priced(self.side_bets, n)}) for n, stakes in filled]

    def _record_result(self, events: list[Event]) -> list[Event]:
        if self.game.round and (result := self.game.round.result):
            self.record = self.record.after(result)
            self.best = max(self.best, self.game.balance)
        return events


def total(bets: Sequence[Bet]) -> int:
    return sum([bet.total for bet in bets])


def _filled(bets: Sequence[Bet], boxes: int) -> list[Bet]:
    return [*bets, *[Bet(0)] * boxes][:boxes]
