"""Millions of rounds through the real game, following the coach, beside the computed edge."""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Any, NamedTuple

from soft17 import Game, house_edge
from soft17.api import CACHE
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.engine.tables import PRESETS
from soft17.odds.advice import advise
from soft17.odds.search import finish

ROUNDS = 2_000_000
GAMES = {
    "classic": ("classic", None),
    "hall": ("hall", None),
    "macau": ("casino", PRESETS["macau"]),
}
BET = 10


class Estimate(NamedTuple):
    edge: float
    error: float
    """The standard error."""


class TopShuffler(Random):
    """Shuffles only as deep as a round reaches: a whole shoe would take most of the run."""

    DEPTH = 36

    def shuffle(self, x: Any) -> None:
        size, random = len(x), self.random
        for index in range(self.DEPTH):
            other = index + int(random() * (size - index))
            x[index], x[other] = x[other], x[index]


class Coach:
    """Caches the best moves. Like `house_edge`, it ignores the cards of other split hands."""

    def __init__(self) -> None:
        self._moves: dict[object, Move] = {}

    def move(self, position: Position) -> Move:
        hand, pair = position.hand, position.hands[0].cards[0]
        split = hand.from_split
        key = (position.legal, position.up.value, split and pair.value, *sorted(hand.values))
        if key not in self._moves:
            if split:
                hands = (hand, hand._replace(cards=(pair,)))
                position = position._replace(hands=hands, active=0, received=(pair, *hand.cards))
            self._moves[key] = finish(advise(CACHE, position)).best
        return self._moves[key]


def simulate(name: str, rounds: int, seed: int = 17) -> Estimate:
    table, rules = GAMES[name]
    game, coach = Game(table, balance=10**9, rules=rules, rng=TopShuffler(seed)), Coach()
    total = squares = 0.0
    for _ in range(rounds):
        before = game.balance
        game.deal(BET)
        while game.round and game.legal_moves:
            game.play(coach.move(game.round.position))
        loss = (before - game.balance) / BET
        total += loss
        squares += loss * loss
    mean = total / rounds
    return Estimate(mean, ((squares / rounds - mean * mean) / rounds) ** 0.5)


def run() -> None:
    with ProcessPoolExecutor() as pool:
        estimates = pool.map(simulate, GAMES, [ROUNDS] * len(GAMES))
        for name, (edge, error) in zip(GAMES, estimates, strict=True):
            exact = house_edge(*GAMES[name])
            print(
                f"{name}: {ROUNDS:,} rounds lost {edge:.3%} ± {error:.3%} of the bets; "
                f"the edge is {exact:.3%}, {abs(edge - exact) / error:.1f} standard errors away"
            )
