"""The tournament's coach: how often it wins in each league, and how true its chances are.

Every round is played by the real engine. To need fewer last rounds, each is then settled against
several dealer's hands, drawn from the cards that nobody received.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from soft17.engine import VALUES, Round, total_of
from soft17.engine.boxes import PLAYER
from soft17.engine.cards import count_values
from soft17.engine.payoff import payoff
from soft17.odds.cache import OddsCache
from soft17.odds.search import finish
from soft17.tournament.book import book_move
from soft17.tournament.coach.advice import advise
from soft17.tournament.coach.last_move import LastRound
from soft17.tournament.game import Choice, Tournament, deal_round, play_out, stacks_after
from soft17.tournament.leagues import LEAGUES, League
from soft17.tournament.piles import Piles
from soft17.tournament.rules import ROUNDS, RULES
from soft17.tournament.standings import Standings

EFFORT = float(os.environ.get("SOFT17_EFFORT", 1))
"""Scales the number of tournaments and rounds. It takes 4 to tell an error of 1.5 points."""
FLAT_BET = 50
FLAT_GAMES = round(400 * EFFORT)
COACHED_GAMES = round(40 * EFFORT)
REPLAYS = 10
"""How often each coached tournament's last round is dealt."""
STANDARD_ERROR = 0.01 / sqrt(EFFORT)
"""Each tenth of the bets' range is played until its standard error is this small."""
DEALERS = 16

Outcomes = dict[int, list[tuple[float, float]]]
"""For each tenth of the range, pairs of the coach's chance and the share of wins that followed."""


class AdvisedBet(NamedTuple):
    league: League
    standings: Standings
    chance: float


def tenth(chance: float) -> int:
    return min(int(10 * chance), 9)


def error(values: Iterable[float]) -> float:
    listed = list(values)
    return stdev(listed) / sqrt(len(listed))


def flat_player(game: Tournament) -> Choice:
    if game.legal_bets:
        return min(FLAT_BET, game.legal_bets[-1])
    position = game.rounds[-1].position
    return book_move(position.hand.values, position.up.value, position.legal)


class Trial:
    def __init__(self) -> None:
        self.cache, self.random, self._seeds = OddsCache(), Random(17), count(10**6)
        self.advised: dict[int, list[AdvisedBet]] = defaultdict(list)
        """Every legal bet of every last round that was reached, by its tenth."""
        self.bets: Outcomes = defaultdict(list)
        self.moves: Outcomes = defaultdict(list)

    def coached(self, seed: int, number: int) -> float:
        """Follow the coach through a tournament, and return the share of its replays that win."""
        game, league = Tournament(seed, number), LEAGUES[number]
        while not game.over:
            advice = finish(advise(self.cache, game))
            if advice.chances:
                bets = {}
                for bet in game.legal_bets:
                    placed = league.take_bets(game.standings.with_bet(PLAYER, bet))
                    each = AdvisedBet(league, placed, advice.chances[bet])
                    self.advised[tenth(each.chance)].append(each)
                    bets[bet] = each
                return fmean(self.play(bets[int(advice.best)]) for _ in range(REPLAYS))
            game.choose(advice.best)
        return game.won

    def play(self, bet: AdvisedBet) -> float:
        played = deal_round(bet.league, bet.standings, Piles(next(self._seeds), ROUNDS))
        said = []
        while played.legal_moves:
            last = LastRound(self.cache, bet.league, bet.standings, played.visible)
            chances, best = finish(last.chances())
            said.append(chances[best])
            played.play(best)
        won = self._wins(bet.standings, played)
        self.bets[tenth(bet.chance)].append((bet.chance, won))
        for chance in said:
            self.moves[tenth(chance)].append((chance, won))
        return won

    def _wins(self, standings: Standings, played: Round) -> float:
        felt = played.visible
        if felt.dealer_blackjack:
            stacks = stacks_after(standings, played)
            return stacks[PLAYER] == max(stacks)
        seen = count_values(card.value for box in felt.boxes for card in box.received)
        left = [
            value
            for value, whole, gone in zip(VALUES, RULES.full_shoe, seen, strict=True)
            for _ in range(whole - gone - (value == felt.up.value))
        ]
        endings: Counter[int] = Counter()
        while endings.total() < DEALERS:
            pile = self.random.sample(left, 12)
            dealer = [felt.up.value, pile.pop()]
            if not RULES.is_blackjack(dealer):
                while RULES.dealer_draws(total_of(dealer)):
                    dealer.append(pile.pop())
                endings[min(total_of(dealer).best, 22)] += 1
        wins = 0
        for ending, times in endings.items():
            after = list(standings.stacks)
            for box in felt.boxes:
                for index in range(len(box.hands)):
                    paid = payoff(RULES, box.ending(index, RULES), ending)
                    after[box.owner] += paid.points(box.bet)
            wins += times * (after[PLAYER] == max(after))
        return wins / DEALERS

    def fill(self, part: int) -> None:
        """Play bets of this tenth, the best or not, until its standard error is small enough."""
        pairs = self.bets[part]
        while (
            len(pairs) < 200 * EFFORT or error(won - said for said, won in pairs) > STANDARD_ERROR
        ):
            for bet in self.random.choices(self.advised[part], k=100):
                self.play(bet)


def report(name: str, outcomes: Outcomes) -> None:
    print(f"{name}: the coach's chance, what happened, the difference and its standard error, in %")
    for part, pairs in sorted(outcomes.items()):
        said, won = (100 * fmean(column) for column in zip(*pairs, strict=True))
        spread = 100 * error(happened - chance for chance, happened in pairs)
        print(
            f"  {10 * part:2} to {10 * part + 10:3}  {said:5.1f} {won:5.1f} {won - said:+5.1f}"
            f" ±{spread:.1f}  of {len(pairs):,}",
            flush=True,
        )


def run() -> None:
    trial = Trial()
    print(f"Wins in %: the chart at {FLAT_BET} ({FLAT_GAMES:,} each), the coach ({COACHED_GAMES})")
    for number, league in enumerate(LEAGUES):
        flat = [play_out(Tournament(seed, number), flat_player).won for seed in range(FLAT_GAMES)]
        coached = [trial.coached(seed, number) for seed in range(COACHED_GAMES)]
        shares = [f"{100 * fmean(won):5.1f} ±{100 * error(won):.1f}" for won in (flat, coached)]
        print(f"  {league.name:9}", *shares, flush=True)
    for part in sorted(trial.advised):
        trial.fill(part)
    report("Bets", trial.bets)
    report("Moves", trial.moves)
