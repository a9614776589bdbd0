"""A round's net, split into the house edge, the count, mistakes, luck and side bets."""

from enum import StrEnum
from typing import NamedTuple

from soft17.engine import ACE, Card, Hand, Move, Position, RoundLog, VisibleRound
from soft17.engine import events as ev
from soft17.engine.boxes import Box, hand_ending
from soft17.engine.moves import extra_stake
from soft17.engine.wagers.insurance import INSURANCE
from soft17.odds.advantage import count_gain
from soft17.odds.advice import (
    advise,
    affordable_rules,
    before_peek,
    insurance_return,
    main_values,
    open_moves,
)
from soft17.odds.cache import OddsCache
from soft17.odds.decisions import Decision
from soft17.odds.fresh import edge
from soft17.odds.search import Search
from soft17.odds.solver.backward import GraphSearch, exact_search
from soft17.odds.solver.payoffs import stake_of
from soft17.odds.solver.shoes import pack
from soft17.odds.solver.splits import waiting_value
from soft17.odds.solver.suits import suits_at

_AMPLE = 8
"""With a balance of this many bets, a box can pay for any splits and doubles."""


class Chance(StrEnum):
    DEAL = "deal"
    PEEK = "peek"
    """The dealer looked, and had no blackjack."""
    OTHERS = "others"
    """The other players drew, which changes what is left."""
    NEXT_BOX = "next_box"
    """The turn has come to another of the player's boxes, after more cards were drawn."""
    DRAW = "draw"
    DEALER = "dealer"


class ChanceStep(NamedTuple):
    """One random event, and what the round was worth before and after it, in points."""

    event: int
    """The index of the last of the round's events that belongs to it."""
    kind: Chance
    card: Card | None
    """The card of a draw."""
    before: float
    after: float

    @property
    def luck(self) -> float:
        return self.after - self.before


class Grade(NamedTuple):
    """A round's parts in points, which add up to `net`. Insurance counts with the main bet."""

    decisions: tuple[Decision, ...]
    steps: tuple[ChanceStep, ...]
    edge: float
    """What the rules cost on average. It is below 0 where the house has the edge."""
    mistakes: float
    """What the player's moves gave up, as 0 or less."""
    luck: float
    side_bets: float
    """The side bets' net, less what was rightly given up for a prize."""
    net: int
    count_gain: float
    """What the cards left in a lasting shoe added to the edge."""


def grade(cache: OddsCache, log: RoundLog) -> Search[Grade]:
    """Split a round's net into its parts. Raises ValueError unless the log is a whole round."""
    played, positions = log.replay()
    result, bet = played.result, played.setup.stake
    if result is None:
        raise ValueError("the round is not over")
    yield
    expected = -bet * (yield from edge(cache, played.rules))
    gain = bet * (yield from count_gain(cache, played.rules, log.setup.seen.values))
    search = yield from exact_search(cache, played.rules, played.visible.up.value)
    visible, worth = VisibleRound(log.setup), expected + gain
    decisions: list[Decision] = []
    steps: list[ChanceStep] = []
    # A box is valued again only when something happens to it. What other cards have done to it
    # in the meantime shows in that step, and averages 0 like all luck.
    worths: dict[Box, float] = {}
    for index, event in enumerate(played.events):
        visible.apply(event)
        if isinstance(event, ev.MoveMade) and (box := visible.boxes[event.box]) in visible.own:
            position = positions[len(decisions)]
            advice = yield from advise(cache, position)
            decisions.append(Decision(position, event.move, advice, advice.best, index))
            value = advice.main[event.move] + (yield from _other_hands(position, search))
            value = box.bet * value + _insurance(box, position, search)
            if len(visible.own) > 1 and position.balance < _AMPLE * box.bet:
                # Insurance on another box may have taken points that this one's value counted on.
                lost = value + decisions[-1].main_cost - worths[box]
                steps[-1] = steps[-1]._replace(after=steps[-1].after + lost)
            worths[box] = value
            worth = sum(worths.values())
        elif chance := _chance_in(event, visible, dealt=bool(steps)):
            kind, boxes = chance
            for box in boxes:
                position = visible.position(box)
                if kind is Chance.DEAL:
                    worths[box] = box.bet * (yield from _dealt(cache, position, search))
                else:
                    worths[box] = box.bet * (yield from _in_play(cache, position, search))
                    worths[box] += _insurance(box, position, search)
            after = result.net - result.side_net if kind is Chance.DEALER else sum(worths.values())
            card = visible.box.received[-1] if kind is Chance.DRAW else None
            steps.append(ChanceStep(index, kind, card, worth, after))
            worth = after
        yield
    return Grade(
        decisions=tuple(decisions),
        steps=tuple(steps),
        edge=expected,
        mistakes=0.0 - sum(decision.main_cost for decision in decisions),
        luck=sum(step.luck for step in steps),
        side_bets=result.side_net - sum(made.given_up for made in decisions),
        net=result.net,
        count_gain=gain,
    )


def _chance_in(
    event: ev.Event, visible: VisibleRound, dealt: bool
) -> tuple[Chance, list[Box]] | None:
    """Return the random event that `event` completes, with the boxes to be valued again."""
    rules, box = visible.setup.rules, visible.box
    if not dealt:
        cards = len(visible.dealer), len(visible.own[-1].received)
        return (Chance.DEAL, visible.own) if cards == (1 + rules.hole_card, 2) else None
    # A blackjack's value depends only on the dealer's blackjack.
    playing = [own for own in visible.own if not own.has_blackjack(rules)]
    match event:
        case ev.Peeked(blackjack=False) if playing:
            return Chance.PEEK, playing
        case ev.TurnBegan(box.place, 0) if box in playing:
            if box is not visible.own[0]:
                return Chance.NEXT_BOX, [box]
            return (Chance.OTHERS, [box]) if any(map(_drew, visible.others)) else None
        case ev.HandDrew(box.place):
            return Chance.DRAW, [box]
        case ev.RoundSettled():
            return Chance.DEALER, []
    return None


def _drew(hands: list[Hand]) -> bool:
    return len(hands) > 1 or len(hands[0].cards) > 2


def _dealt(cache: OddsCache, position: Position, search: GraphSearch) -> Search[float]:
    affordable = extra_stake(Move.INSURE, position.bet) <= position.balance
    if position.rules.insurance and position.up.value == ACE and affordable:
        offer = yield from advise(cache, position._replace(legal=(Move.INSURE, Move.DECLINE)))
        return max(offer.main.values())
    return (yield from before_peek(cache, position, search))


def _in_play(cache: OddsCache, position: Position, search: GraphSearch) -> Search[float]:
    """Return the value of all a box's hands, with best play from here."""
    moves = open_moves(position)
    if moves:
        own = max((yield from main_values(cache, position, search, moves)).values())
    else:
        own = _finished(position.active, position, search)
    return own + (yield from _other_hands(position, search))


def _other_hands(position: Position, search: GraphSearch) -> Search[float]:
    """Return the value of the split hands before and after the active one."""
    shoe, hands = pack(position.unseen), position.hands
    later = hands[position.active + 1 :]
    waiting = yield from waiting_value(
        affordable_rules(position),
        search,
        shoe,
        pair=hands[-1].values[0],
        waiting=len(later),
        hands=len(hands),
        lead=stake_of(position, len(hands) - 1),
        suits=suits_at(position, [hand.cards[0].suit for hand in later]) if later else None,
    )
    finished = sum(_finished(index, position, search) for index in range(position.active))
    return finished + waiting / (search.draws.past_peek(shoe) or 1)


def _finished(index: int, position: Position, search: GraphSearch) -> float:
    ending = hand_ending(position.rules, position.hands[index], position.bet, first=index == 0)
    shoe = pack(position.unseen)
    return search.finished(ending, shoe) / (search.draws.past_peek(shoe) or 1)


def _insurance(box: Box, position: Position, search: GraphSearch) -> float:
    """Return the insurance bet's value in points. After a peek it is already lost."""
    if Move.INSURE in position.legal:
        return 0.0
    blackjack = 0 if position.rules.peek else search.draws.blackjack(pack(position.unseen))
    return box.stakes.get(INSURANCE.name, 0) * insurance_return(blackjack)
