"""One round, from the deal to the payout. Every table and every player goes through this code."""

from collections.abc import Mapping
from dataclasses import replace

from soft17.engine import events as ev
from soft17.engine.boxes import PLAYER, Box
from soft17.engine.cards import ACE, TEN, Card
from soft17.engine.moves import HandChooser, IllegalMove, Move, allowed_moves, extra_stake, is_free
from soft17.engine.payoff import DEALER_BLACKJACK, Payoff, decided_payoff, payoff
from soft17.engine.position import Position
from soft17.engine.result import Result
from soft17.engine.round_setup import RoundSetup
from soft17.engine.shoe import Shoe
from soft17.engine.visible import VisibleRound
from soft17.engine.wagers import WAGERS, side_bets
from soft17.engine.wagers.insurance import INSURANCE
from soft17.engine.wagers.wager import POOL_START, Checkpoint

INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


class Round:
    """Deals at once, and then plays on until the player must choose or the round is settled.

    The round changes the felt only by adding an event. So anyone who applies the same events to a
    `VisibleRound` sees exactly what the round saw, apart from the hole card.
    """

    def __init__(
        self,
        setup: RoundSetup,
        shoe: Shoe,
        choose: HandChooser | Mapping[int, HandChooser] | None = None,
    ) -> None:
        """`choose` makes the other players' moves. A mapping gives each owner its own chooser."""
        self.setup = setup
        self.rules = setup.rules
        self.events: list[ev.Event] = []
        self.visible = VisibleRound(setup)
        """The felt after every event so far."""
        self.legal_moves: tuple[Move, ...] = ()
        self.cards: list[Card] = []
        """Every card drawn, the hole card too, in dealing order."""
        self.moves: list[Move] = []
        self.others_moves: list[Move] = []
        """The other players' moves. At the offer of insurance, they are still to be made."""
        self._others_made = 0
        self._choose = choose
        self._shoe = shoe
        self._boxes = self.visible.boxes
        self._hole: Card | None = None
        self._dealer_must_draw = False
        """Some finished hand still depends on the dealer's total."""
        self._deal()
        self._offer_insurance(self._boxes)
        if setup.others and Move.INSURE in self.legal_moves:
            self._foresee_others()

    @property
    def balance(self) -> int:
        return self.visible.balance

    @property
    def result(self) -> Result | None:
        """None until the round is settled. A round that is sat out never has one."""
        return self.visible.result

    @property
    def position(self) -> Position:
        return self.visible.position(self.visible.box, self.legal_moves)

    def play(self, move: Move | str) -> list[ev.Event]:
        """Make the player's move, and return the events that follow from it."""
        if move not in self.legal_moves:
            legal = ", ".join(self.legal_moves)
            reason = f"the legal moves are {legal}" if legal else "the round is over"
            raise IllegalMove(f"cannot play {str(move)!r}: {reason}")
        move, start = Move(move), len(self.events)
        self.moves.append(move)
        self.legal_moves = ()
        self._make(self.visible.box, move)
        if move in INSURANCE_MOVES:
            self._offer_insurance(self._boxes[self.visible.box.place + 1 :])
        else:
            self._take_turns()
        return self.events[start:]

    def _deal(self) -> None:
        for place, bet in enumerate(self.setup.boxes):
            self._add(ev.BetPlaced(place, bet.points, bet.side_bets))
        if self.rules.dealer_first:
            self._give_hole_card()
        for box in self._boxes:
            self._give(box)
        self._add(ev.DealerDrew(self._draw()))
        for box in self._boxes:
            self._give(box)
        if self.rules.hole_card and not self.rules.dealer_first:
            self._give_hole_card()
        self._settle_wagers(Checkpoint.DEAL)

    def _offer_insurance(self, boxes: list[Box]) -> None:
        """Ask the first of these boxes that may insure. If none may, go on to the peek."""
        if INSURANCE.offered(self.rules, self.visible.up.value):
            for box in boxes:
                if box.owner == PLAYER and self._affords(box, Move.INSURE):
                    if box is not self.visible.box:
                        self._add(ev.InsuranceAsked(box.place))
                    self.legal_moves = INSURANCE_MOVES
                    return
        if self._peek():
            for box in self._boxes:
                self._add(ev.HandFinished(box.place, 0))
        self._take_turns()

    def _foresee_others(self) -> None:
        """Fix the other players' moves now, so that a round saved at this offer needs no chart.

        Insurance changes no card, so they play exactly as they would at a table without it.
        """
        setup = self.setup._replace(rules=replace(self.rules, insurance=False))
        shoe = Shoe(self.rules, self._shoe.cards, self._shoe.dealt - len(self.cards))
        self.others_moves = Round(setup, shoe, self._choose).others_moves

    def _peek(self) -> bool:
        """Look at the hole card where the rules call for it. Return True for a blackjack."""
        rules, up = self.rules, self.visible.up.value
        if not (rules.peek and self._hole and up in (ACE, TEN)):
            return False
        if all(box.owner == PLAYER and box.has_blackjack(rules) for box in self._boxes):
            return False  # Nobody has a move to make, so the card is about to turn anyway.
        blackjack = rules.is_dealer_blackjack(up, self._hole.value)
        self._add(ev.Peeked(blackjack))
        if not blackjack:
            self._settle_wagers(Checkpoint.SECOND_CARD)
        return blackjack

    def _take_turns(self) -> None:
        """Play every unfinished hand in seat order, stopping where the player must choose."""
        for box in self._boxes:
            while box.finished < len(box.hands):
                if self.visible.turn is not box:
                    self._add(ev.TurnBegan(box.place, box.finished))
                if len(box.hands[box.finished].cards) == 1:
                    self._give(box)
                if not (legal := self._choices(box)):
                    self._finish_hand(box)
                elif box.owner == PLAYER:
                    self.legal_moves = legal
                    return
                else:
                    self._make(box, self._others_move(box, legal))
        self._play_dealer()
        self._settle()

    def _choices(self, box: Box) -> tuple[Move, ...]:
        rules, hand, up = self.rules, box.hands[box.finished], self.visible.up.value
        allowed = allowed_moves(rules, hand.values, len(box.hands), up=up, doubled=hand.doubled)
        if self._affords(box, Move.DOUBLE):  # No move costs more than a double.
            return allowed
        legal = tuple([m for m in allowed if self._affords(box, m) or self._is_free(box, m)])
        # A split ace that cannot pay for a resplit has nothing to decide.
        return () if legal == (Move.STAND,) else legal

    def _affords(self, box: Box, move: Move) -> bool:
        cost = extra_stake(move, box.bet)
        if box.owner == PLAYER:
            return cost <= self.visible.balance
        balance = self.setup.boxes[box.place].balance
        return balance is None or cost <= balance - sum(box.stakes.values())

    def _is_free(self, box: Box, move: Move) -> bool:
        return self.rules.free_bets and is_free(self.rules, move, box.hands[box.finished].values)

    def _others_move(self, box: Box, legal: tuple[Move, ...]) -> Move:
        moves, made = self.others_moves, self._others_made
        choose = self._choose[box.owner] if isinstance(self._choose, Mapping) else self._choose
        if made == len(moves) and choose:
            moves.append(choose(box.hands[box.finished], self.visible.up.value, legal))
        if made == len(moves) or moves[made] not in legal:
            raise IllegalMove("the other players' moves do not fit their cards")
        self._others_made += 1
        return moves[made]

    def _make(self, box: Box, move: Move) -> None:
        stake = extra_stake(move, box.bet)
        free = stake if self._is_free(box, move) else 0
        self._add(ev.MoveMade(box.place, box.finished, move, stake - free, free))
        if move in (Move.HIT, Move.DOUBLE):
            self._give(box)
        if move in (Move.STAND, Move.SURRENDER):
            self._finish_hand(box)

    def _finish_hand(self, box: Box) -> None:
        """Settle a hand that has already lost at once. Any other waits for the dealer."""
        index = box.finished
        self._add(ev.HandFinished(box.place, index))
        decided = decided_payoff(self.rules, box.ending(index, self.rules))
        if decided is None:
            self._dealer_must_draw = True
        elif decided.tenths < 0:
            self._settle_hand(box, index, decided)

    def _play_dealer(self) -> None:
        self._add(ev.HoleTurned(self._hole) if self._hole else ev.DealerDrew(self._draw()))
        self._settle_wagers(Checkpoint.SECOND_CARD)
        draws = self._dealer_must_draw or any(
            side_bets()[name].dealer_plays_out for name in self.setup.side_bets
        )
        while draws and self.rules.dealer_draws(self.visible.dealer_total):
            self._add(ev.DealerDrew(self._draw()))

    def _settle(self) -> None:
        rules, visible = self.rules, self.visible
        dealer = DEALER_BLACKJACK if visible.dealer_blackjack else visible.dealer_total.best
        for box in self._boxes:
            for index in range(len(box.hands)):
                self._settle_hand(box, index, payoff(rules, box.ending(index, rules), dealer))
        self._settle_wagers(Checkpoint.END)
        if own := visible.own:
            settlements = tuple([each for box in own for each in box.settlements.values()])
            blackjacks = sum([box.has_blackjack(rules) for box in own])
            self._pay_player(Result(settlements, blackjacks, dealer == DEALER_BLACKJACK))

    def _settle_hand(self, box: Box, index: int, paid: Payoff) -> None:
        net = paid.points(box.bet)
        if index not in box.settled or box.settled[index].net != net:
            self._add(ev.HandSettled(box.place, index, paid.outcome, net, paid.special))

    def _settle_wagers(self, checkpoint: Checkpoint) -> None:
        for box in self._boxes:
            for name, stake in box.stakes.items():
                wager = WAGERS[name]
                due = wager.checkpoint_for(box, self.visible) is checkpoint
                if due and name not in box.settlements:
                    self._add(ev.WagerSettled(box.place, wager.settle(stake, box, self.visible)))

    def _pay_player(self, result: Result) -> None:
        won_pool = any(settled.takes_pool for settled in result.settlements)
        pool = POOL_START if won_pool else self.visible.pool
        self._add(ev.RoundSettled(result, self.setup.balance + result.net, pool))
        if self.balance < self.rules.refill_under:
            self._add(ev.Refilled(self.rules.start))

    def _give(self, box: Box) -> None:
        self._add(ev.HandDrew(box.place, box.finished, self._draw(box.owner)))

    def _give_hole_card(self) -> None:
        self._hole = self._draw()
        self._add(ev.DealerDrew(None))

    def _draw(self, owner: int | None = None) -> Card:
        if self._shoe.dealt == len(self._shoe.cards):
            self._add(ev.Shuffled(discards_only=True))
        self.cards.append(self._shoe.draw(owner))
        return self.cards[-1]

    def _add(self, event: ev.Event) -> None:
        self.events.append(event)
        self.visible.apply(event)
