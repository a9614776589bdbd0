"""`Game` plays round after round at one table, and keeps the balance and the shoe."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random, SystemRandom
from typing import NamedTuple

from soft17.engine import events as ev
from soft17.engine.bets import Bet, check_bets, priced
from soft17.engine.cards import parse_cards
from soft17.engine.moves import HandChooser, IllegalMove, Move, scripted
from soft17.engine.reading.rules import TypedRules, read_rules
from soft17.engine.round import Round
from soft17.engine.round_setup import RoundSetup
from soft17.engine.seen import NONE_SEEN, Seen
from soft17.engine.shoe import Shoe
from soft17.engine.wagers.jackpot import JACKPOT
from soft17.engine.wagers.wager import NO_STAKES, POOL_START, Stakes


class Others(NamedTuple):
    """How many other players are dealt in, and how they choose their moves."""

    seated: int
    choose: HandChooser


NOBODY = Others(0, scripted(()))


class Game:
    """Blackjack at the `classic`, `hall` or `casino` table.

    `cards` go on top of the first round's shoe, in dealing order, and `seen` lists the cards that
    a lasting shoe has already lost. `rng` replaces the platform's secure randomness.
    Without `refill`, the balance can run out.
    """

    def __init__(
        self,
        table: str,
        balance: int | None = None,
        room: str | None = None,
        cards: str | None = None,
        rules: TypedRules = None,
        *,
        seen: str | None = None,
        pool: int = POOL_START,
        rng: Random | None = None,
        refill: bool = True,
    ) -> None:
        if not isinstance(refill, bool):
            raise ValueError(f"refill must be True or False, not {refill!r}")
        self.rules = read_rules(table, rules)
        if not refill:
            self.rules = replace(self.rules, refill_under=0)
        self.room = self.rules.room(room)
        self._balance = self.rules.start if balance is None else balance
        self._pool = pool
        _check_points("balance", self._balance, self.rules.refill_under)
        _check_points("pool", pool, POOL_START)
        top = [] if cards is None else parse_cards(cards, self.rules.deck)
        gone = [] if seen is None else parse_cards(seen, self.rules.deck)
        if gone and not self.rules.penetration:
            raise ValueError("no cards can have been seen: this shoe is shuffled for every round")
        self._rng = rng or SystemRandom()
        self.shoe = Shoe.stacked(self.rules, self._rng, top, gone)
        self.round: Round | None = None
        """The round in play, or else the last one that was settled."""

    @property
    def balance(self) -> int:
        """The points that are not on the table."""
        return self.round.balance if self.round else self._balance

    @property
    def pool(self) -> int:
        return self.round.visible.pool if self.round else self._pool

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards of the hand in play, such as `("6S", "7S")`. Between rounds there are none."""
        cards = self.round.position.hand.cards if self.round and self.legal_moves else ()
        return tuple(map(str, cards))

    @property
    def up(self) -> str | None:
        """The dealer's up card. Between rounds it is None."""
        return str(self.round.visible.up) if self.round and self.legal_moves else None

    @property
    def seen(self) -> tuple[str, ...]:
        """Every card shown since the shuffle, sorted by suit and rank.

        A round that brings out the cut card leaves it empty, so that a counter's next bet is for
        the fresh shoe.
        """
        if self.round and (self.legal_moves or not self.rules.penetration):
            return tuple(map(str, self.round.visible.seen))
        return tuple(map(str, self.seen_before_deal))

    @property
    def seen_before_deal(self) -> Seen:
        """The cards that the next round's shoe will lack. Ask only between rounds."""
        return NONE_SEEN if self.round and self.shoe.spent else self.shoe.seen

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that `play` accepts now. There are none between rounds."""
        return self.round.legal_moves if self.round else ()

    def deal(
        self,
        bet: int | list[int] | tuple[int, ...],
        jackpot: bool = False,
        others: Others = NOBODY,
        *,
        side_bets: Stakes = NO_STAKES,
    ) -> list[ev.Event]:
        """Place the bet and deal. Return the events up to the first decision.

        A list of bets plays a box for each, and `side_bets` go on every box. `jackpot` adds that
        side bet at its price. Where others are seated, a bet of 0 sits out.
        """
        if not isinstance(side_bets, Mapping):
            raise IllegalMove(f"side bets must map names to stakes, not be {side_bets!r}")
        if others.seated and bet == 0 and not (side_bets or jackpot):
            return self.deal_to((), others)
        switched = [JACKPOT.name] if jackpot else []
        amounts = bet if isinstance(bet, list | tuple) else [bet]
        bets = [Bet(each, {**side_bets, **priced(switched, each)}) for each in amounts]
        return self.deal_to(bets, others)

    def deal_to(self, bets: Sequence[Bet], others: Others = NOBODY) -> list[ev.Event]:
        """Like `deal`, but each box has side bets of its own."""
        self._check(bets, others)
        shuffled = self.round is not None and self.shoe.prepare(self._rng)
        announced = [ev.Shuffled(False)] if shuffled and self.rules.penetration else []
        return [*announced, *self._open_round(bets, others).events]

    def play(self, move: Move | str) -> list[ev.Event]:
        """Make a move. Return the events up to the next decision or the payout."""
        if not self.round:
            raise IllegalMove(f"cannot play {str(move)!r}: deal first")
        return self.round.play(move)

    def resume(
        self,
        shoe: Shoe,
        bets: Sequence[Bet],
        moves: Iterable[Move],
        others: Others = NOBODY,
    ) -> Round:
        """Play a saved round again, from its shoe as it stood before the deal."""
        self._check(bets, others)
        self.shoe = shoe
        resumed = self._open_round(bets, others)
        for move in moves:
            resumed.play(move)
        return resumed

    def _open_round(self, bets: Sequence[Bet], others: Others) -> Round:
        setup = RoundSetup(
            self.rules,
            self.room.id,
            tuple(bets),
            self.balance,
            self.pool,
            self.shoe.seen,
            others.seated,
        )
        self.round = Round(setup, self.shoe, others.choose)
        return self.round

    def _check(self, bets: Sequence[Bet], others: Others) -> None:
        if self.legal_moves:
            raise IllegalMove("cannot deal: the round is not over")
        check_bets(self.rules, self.room, self.balance, bets, others.seated)


def _check_points(name: str, points: int, least: int) -> None:
    if type(points) is not int or points < least:
        raise ValueError(f"the {name} must be a whole number, {least} or more, not {points!r}")
