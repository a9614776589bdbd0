"""One round, from the deal to the payout. Every table plays on this state machine."""

from typing import NamedTuple

from soft17.engine import events as ev
from soft17.engine.cards import ACE, NO_CARDS, TEN, Card, Counts, count_red_sevens, count_values
from soft17.engine.hands import Hand, total_of
from soft17.engine.jackpot import POOL_START, TOP_TIER, jackpot_price, prize_of, tier_reached
from soft17.engine.moves import (
    Chooser,
    IllegalMove,
    Move,
    allowed_moves,
    extra_stake,
    hands_after,
    scripted,
)
from soft17.engine.payoff import DEALER_BLACKJACK, DEALER_TOTALS, HandEnding, payoff
from soft17.engine.payouts import INSURANCE_PAYS, Result
from soft17.engine.position import Position
from soft17.engine.rules import Rules
from soft17.engine.shoe import Shoe


class RoundSetup(NamedTuple):
    """All that a round depends on but its cards and moves, as it stood before the deal."""

    rules: Rules
    room: str
    bet: int
    """As given to `deal`: at a one-chip table, the chip. 0 for a round that is sat out."""
    jackpot: bool
    balance: int
    pool: int
    seen: Counts
    red_sevens: int | None = None
    """Among `seen`, where their colours are known."""
    others: int = 0
    """How many other players sit before the player."""

    @property
    def stake(self) -> int:
        """The opening bet on the felt."""
        return min(self.bet, self.balance)


class Round:
    """One that is sat out has no hands and no result."""

    def __init__(self, setup: RoundSetup, shoe: Shoe, choose: Chooser | None = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.bet = setup.stake
        self._price = jackpot_price(self.bet) if setup.jackpot else 0
        self.balance = setup.balance - self.bet - self._price
        self.pool = setup.pool + self._price
        self.hands = [Hand((), self.bet)] if self.bet else []
        self.others = [[Hand((), 1)] for _ in range(setup.others)]
        self.active = 0
        self.legal_moves: tuple[Move, ...] = ()
        self.result: Result | None = None
        self.cards: list[Card] = []
        """Every card drawn, the hole card too, in dealing order."""
        self.moves: list[Move] = []
        self.others_moves: list[Move] = []
        self.events: list[ev.Event] = [ev.BetPlaced(self.bet, self._price)] if self.bet else []
        self._shoe = shoe
        self._seen, self._red_sevens = setup.seen, setup.red_sevens
        self._others_cards: list[Card] = []
        self._received: list[Card] = []
        self._hole: Card | None = None
        self._insured = 0
        self._insurance_net = 0
        self._nets: dict[int, int] = {}
        self._deal(choose or scripted(()))

    def play(self, move: Move | str) -> list[ev.Event]:
        if move not in self.legal_moves:
            legal = ", ".join(self.legal_moves)
            reason = f"the legal moves are {legal}" if legal else "the round is over"
            raise IllegalMove(f"cannot play {str(move)!r}: {reason}")
        move, start = Move(move), len(self.events)
        stake = extra_stake(move, self.bet)
        self.balance -= stake
        self.moves.append(move)
        self.legal_moves = ()
        self.events.append(ev.MoveMade(self.active, move, stake))
        match move:
            case Move.INSURE | Move.DECLINE:
                self._insured = stake
                self._open_play()
            case Move.HIT:
                self._give_player()
                self._offer_moves()
            case Move.STAND:
                self._finish_hand()
            case Move.DOUBLE:
                self.hands[self.active] = self.hands[self.active].doubled()
                self._give_player()
                self._finish_hand()
            case Move.SPLIT:
                self.hands[self.active : self.active + 1] = self.hands[self.active].split()
                self._give_player()
                self._offer_moves()
            case Move.SURRENDER:
                self._settle_hand(self.active)
                self._finish_hand()
        return self.events[start:]

    @property
    def position(self) -> Position:
        insuring = Move.INSURE in self.legal_moves
        seen, red_sevens = self._seen_at_deal if insuring else self._seen_now()
        return Position(
            rules=self.rules,
            hands=tuple(self.hands),
            active=self.active,
            up=self._up,
            seen=seen,
            legal=self.legal_moves,
            bet=self.bet,
            balance=self.balance,
            insurance=self._insured,
            jackpot=self.setup.jackpot,
            pool=self.pool,
            received=tuple(self._received),
            red_sevens=red_sevens,
        )

    def _seen_now(self) -> tuple[Counts, int | None]:
        """Beside the player's and the dealer's cards, and the red sevens among them."""
        theirs, red = self._others_cards, self._red_sevens
        seen = count_values((card.value for card in theirs), self._seen)
        return seen, None if red is None else red + count_red_sevens(theirs)

    def _deal(self, choose: Chooser) -> None:
        if self.rules.dealer_first:
            self._hole = self._give_dealer(face_up=False)
        self._give_all()
        self._up = self._give_dealer()
        self._give_all()
        if self.rules.hole_card and not self.rules.dealer_first:
            self._hole = self._give_dealer(face_up=False)
        self._blackjack = self._is_blackjack(self.hands)
        self._dealer_blackjack = self._makes_blackjack(self._hole)
        # Insurance changes no card, so the others play at once, and their events wait their turn.
        # A round that is saved at the offer then needs no chart to go on.
        self._seen_at_deal, dealt = self._seen_now(), len(self.events)
        if not (self.rules.peek and self._dealer_blackjack):
            for seat in range(len(self.others)):
                self._play_other(seat, choose)
        self._others_events, self.events[dealt:] = self.events[dealt:], []
        offered = self.bet and self.rules.insurance and self._up.value == ACE
        if offered and self._affords(Move.INSURE):
            self.legal_moves = (Move.INSURE, Move.DECLINE)
        else:
            self._open_play()

    def _play_other(self, seat: int, choose: Chooser) -> None:
        hands, index, up = self.others[seat], 0, self._up.value
        while index < len(hands):
            if len(hands[index].cards) == 1:
                self._give_other(seat, index)
            values = hands[index].values
            if not (legal := allowed_moves(self.rules, values, len(hands), up=up)):
                index += 1
                continue
            if (move := choose(values, up, legal)) not in legal:
                raise IllegalMove("the other players' moves do not fit their cards")
            self.others_moves.append(move)
            self.events.append(ev.OtherMoved(seat, index, move))
            hands[index : index + 1] = hands_after(hands[index], move)
            if move in (Move.HIT, Move.DOUBLE):
                self._give_other(seat, index)
            index += move not in (Move.HIT, Move.SPLIT)

    def _is_blackjack(self, hands: list[Hand]) -> bool:
        return len(hands) == 1 and self.rules.is_blackjack(hands[0].values)

    def _makes_blackjack(self, second: Card | None) -> bool:
        return second is not None and self.rules.is_dealer_blackjack(self._up.value, second.value)

    def _open_play(self) -> None:
        if (
            self.rules.peek
            and self._up.value in (ACE, TEN)
            and (self.others or not self._blackjack)
        ):
            self.events.append(ev.Peeked(self._dealer_blackjack))
            if self._dealer_blackjack:
                self.events += [ev.HandFinished(0)] if self.hands else []
                self._play_dealer()
                return
            self._settle_insurance()
        self.events += self._others_events
        if self.hands:
            self.events.append(ev.TurnBegan(0))
            self._offer_moves()
        else:
            self._play_dealer()

    def _offer_moves(self) -> None:
        values = self.hands[self.active].values
        allowed = allowed_moves(self.rules, values, len(self.hands), up=self._up.value)
        legal = tuple(move for move in allowed if self._affords(move))
        # A split ace that cannot pay for a resplit has nothing to decide.
        if legal in ((), (Move.STAND,)):
            self._finish_hand()
        else:
            self.legal_moves = legal

    def _affords(self, move: Move) -> bool:
        return extra_stake(move, self.bet) <= self.balance

    def _finish_hand(self) -> None:
        self.events.append(ev.HandFinished(self.active))
        if self.hands[self.active].total.best > 21:
            self._settle_hand(self.active)
        if self.active + 1 == len(self.hands):
            self._play_dealer()
            return
        self.active += 1
        self.events.append(ev.TurnBegan(self.active))
        self._give_player()
        self._offer_moves()

    def _play_dealer(self) -> None:
        if second := self._hole:
            self.events.append(ev.HoleTurned(second))
        else:
            second = self._give_dealer()
            self._dealer_blackjack = self._makes_blackjack(second)
        self._settle_insurance()
        values = [self._up.value, second.value]
        standing = [index for index in range(len(self.hands)) if index not in self._nets]
        if (standing and not self._blackjack) or any(map(self._is_live, self.others)):
            while self.rules.dealer_draws(total_of(values)):
                values.append(self._give_dealer().value)
        if self.hands:
            self._settle(DEALER_BLACKJACK if self._dealer_blackjack else total_of(values).best)

    def _is_live(self, hands: list[Hand]) -> bool:
        standing = any(hand.stake and hand.total.best <= 21 for hand in hands)
        return standing and not self._is_blackjack(hands)

    def _settle(self, dealer: int) -> None:
        for index in range(len(self.hands)):
            self._settle_hand(index, dealer)
        main = sum(self._nets.values())
        tier = tier_reached(self._received) if self.setup.jackpot else None
        prize = prize_of(tier, self.bet, self.pool) if tier and main > 0 else 0
        if prize and tier == TOP_TIER:
            self.pool = POOL_START
        self.result = Result(
            main=main,
            insurance=self._insurance_net,
            jackpot_price=self._price,
            prize=prize,
            tier=tier,
            blackjack=self._blackjack,
            dealer_blackjack=self._dealer_blackjack,
        )
        self.balance = self.setup.balance + self.result.net
        self.events.append(ev.RoundSettled(self.result, self.balance, self.pool))
        if self.balance < self.rules.refill_under:
            self.balance = self.rules.start
            self.events.append(ev.Refilled(self.balance))

    def _settle_hand(self, index: int, dealer: int = DEALER_TOTALS[0]) -> None:
        hand = self.hands[index]
        ending = HandEnding(
            hand.total.best,
            len(hand.cards),
            self._blackjack,
            paid=hand.stake // self.bet,
            split=len(self.hands) > 1,
            first=index == 0,
            surrendered=Move.SURRENDER in self.moves,
        )
        paid = payoff(self.rules, ending, dealer)
        outcome, net = paid.outcome, paid.points(self.bet)
        if self._nets.get(index) != net:
            self._nets[index] = net
            self.events.append(ev.HandSettled(index, outcome, net))

    def _settle_insurance(self) -> None:
        if self._insured:
            self._insurance_net = self._insured * (INSURANCE_PAYS if self._dealer_blackjack else -1)
            self._insured = 0
            self.events.append(ev.InsuranceSettled(self._insurance_net))

    def _give_all(self) -> None:
        for seat in range(len(self.others)):
            self._give_other(seat, 0)
        if self.hands:
            self._give_player()

    def _give_other(self, seat: int, index: int) -> None:
        card = self._draw()
        self._others_cards.append(card)
        self.others[seat][index] = self.others[seat][index].take(card)
        self.events.append(ev.OtherDrew(seat, index, card))

    def _give_player(self) -> None:
        card = self._draw()
        self._received.append(card)
        self.hands[self.active] = self.hands[self.active].take(card)
        self.events.append(ev.PlayerDrew(self.active, card))

    def _give_dealer(self, *, face_up: bool = True) -> Card:
        card = self._draw()
        self.events.append(ev.DealerDrew(card if face_up else None))
        return card

    def _draw(self) -> Card:
        if self._shoe.dealt == len(self._shoe.cards):
            self._seen, self._red_sevens = NO_CARDS, 0
            self.events.append(ev.Shuffled(discards_only=True))
        self.cards.append(self._shoe.draw())
        return self.cards[-1]
