"""The player's place at one table: the game, the next bet, the best score and the record."""

from collections.abc import Mapping
from typing import NamedTuple

from soft17.engine import Game, Move, Result, Room, Rules
from soft17.engine.bets import Refusal, largest_bet, priced, refusal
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


class Seat:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.best = max(game.rules.start, game.balance)
        self.record = Record()
        self.bet = max(game.rules.first_bet, game.room.minimum)
        """What Deal will bet. While chips are being stacked it may be under the minimum."""
        self.side_bets: tuple[str, ...] = ()
        """The names of the side bets that Deal will place."""
        self.others = 0
        """How many other players the next round is dealt to."""
        self.last_bet = game.round.setup.bets[0].points if game.round and not self.sat_out else None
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
    def largest_bet(self) -> int:
        return largest_bet(self.rules, self.game.room, self.game.balance, self.side_bets)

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

    def refusal(self, bet: int) -> Refusal | None:
        return refusal(
            self.rules, self.game.room, self.game.balance, bet, priced(self.side_bets, bet)
        )

    def with_chip(self, chip: int) -> int:
        """Return the bet after a tap on a chip.

        The chip adds to the bet. If the first tap since the deal would pass the limit, that chip
        replaces the bet instead.
        """
        replaces = not self._bet_changed and chip <= self.largest_bet < self.bet + chip
        return chip if replaces else self.bet + chip

    def place(self, bet: int) -> None:
        self.bet, self._bet_changed = bet, True

    def switch_side_bet(self, name: str) -> None:
        wanted = set(self.side_bets) ^ {name}
        self.side_bets = tuple(offered for offered in priced_bets(self.rules) if offered in wanted)

    def deal(self, others: Others = NOBODY, *, sit_out: bool = False) -> list[Event]:
        if sit_out:
            return self.game.deal(0, others=others)
        events = self.game.deal(self.bet, others=others, side_bets=priced(self.side_bets, self.bet))
        self._bet_changed, self.last_bet = False, self.bet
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
        self.others, self.last_bet = min(self.others, self.rules.most_others), None

    def _record_result(self, events: list[Event]) -> list[Event]:
        if self.game.round and (result := self.game.round.result):
            self.record = self.record.after(result)
            self.best = max(self.best, self.game.balance)
        return events
