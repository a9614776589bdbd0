"""One tournament, from the first bet to the places."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from soft17.engine import Bet, Move, Round, RoundSetup
from soft17.engine.bets import check_bet
from soft17.engine.boxes import PLAYER
from soft17.engine.events import Event
from soft17.engine.moves import IllegalMove, by_values
from soft17.engine.round_setup import BoxBet
from soft17.engine.shoe import Shoe
from soft17.tournament.leagues import LEAGUES, League
from soft17.tournament.piles import Piles, first_seat
from soft17.tournament.rules import MINIMUM, ROUNDS, RULES, SEATS, SEEDS, START
from soft17.tournament.standings import Stacks, Standings, places, seats_in

Choice = int | Move
"""A bet or a move of the player's."""


class TournamentLog(NamedTuple):
    """All that is stored or sent of a tournament. Everything else follows by replay."""

    seed: int
    league: int
    choices: tuple[Choice, ...] = ()
    hinted: frozenset[int] = frozenset()
    """The indexes of the choices that had a hint. One past the last is the choice still to make."""

    def replay(self) -> "Tournament":
        """Raises ValueError, which names the cause, if this cannot have been played."""
        tournament = Tournament(self.seed, self.league)
        for choice in self.choices:
            tournament.choose(choice)
        if not self.hinted <= set(range(len(self.choices) + (not tournament.over))):
            raise ValueError("a hint belongs to no bet or move")
        tournament.hinted = set(self.hinted)
        return tournament


def deal_round(league: League, standings: Standings, piles: Shoe) -> Round:
    """Deal the round in which every seat has bet, and play it up to the player's first move."""
    stacks, bets = standings.stacks, standings.bets
    seated = tuple([BoxBet(seat, bets[seat], balance=stacks[seat]) for seat in standings.order])
    own = (Bet(bets[PLAYER]),) if bets[PLAYER] else ()
    setup = RoundSetup(RULES, "", own, stacks[PLAYER], seated=seated)
    rivals = {
        seat: by_values(partial(league.rival(seat).move, standings, seat)) for seat in SEATS[1:]
    }
    return Round(setup, piles, rivals)


def stacks_after(standings: Standings, settled: Round) -> Stacks:
    stacks = list(standings.stacks)
    for box in settled.visible.boxes:
        stacks[box.owner] += box.hands_net
    return tuple(stacks)


class Tournament:
    """It always waits for the player's bet or move, until it is over.

    Once the player is out, the rivals play the remaining rounds at once, so every place is final.
    """

    def __init__(self, seed: int, league: int) -> None:
        if type(seed) is not int or seed not in SEEDS:
            raise ValueError(f"a seed is a whole number from 0 to {SEEDS[-1]:,}, not {seed!r}")
        if type(league) is not int or league not in range(len(LEAGUES)):
            raise ValueError(f"a league is a number from 0 to {len(LEAGUES) - 1}, not {league!r}")
        self.seed = seed
        self.league = league
        self.choices: list[Choice] = []
        self.hinted: set[int] = set()
        self.rounds: list[Round] = []
        """Every round dealt so far. The last may still be in play."""
        self.dealt_at: list[Standings] = []
        """The standings at which each of `rounds` was dealt, with all the bets."""
        self.history: list[Stacks] = [(START,) * len(SEATS)]
        """The stacks at the start, and after each settled round."""
        self.over = False
        self.standings = self._open_betting()
        """The round that is being bet on or played, or the last one once it is over."""

    @property
    def log(self) -> TournamentLog:
        return TournamentLog(self.seed, self.league, tuple(self.choices), frozenset(self.hinted))

    @property
    def stacks(self) -> Stacks:
        """The stacks after the last settled round."""
        return self.history[-1]

    @property
    def places(self) -> tuple[int, ...]:
        return places(self.stacks)

    @property
    def won(self) -> bool:
        """It is over, and the player is first, alone or level."""
        return self.over and self.places[PLAYER] == 1

    @property
    def round(self) -> Round | None:
        """The player's round in play, or else the last one that the player was in."""
        return next((played for played in reversed(self.rounds) if played.setup.bets), None)

    @property
    def legal_bets(self) -> range:
        """The bets that `bet` accepts now. There are none during a round."""
        betting = self.standings.to_bet == PLAYER
        return self.standings.legal_bets(PLAYER) if betting else range(0)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.rounds[-1].legal_moves if self.rounds else ()

    def bet(self, bet: int) -> list[Event]:
        """Place the player's bet, let the later seats bet, and deal. Return the round's events."""
        if not self.legal_bets:
            reason = "the tournament is over" if self.over else "the round is not over"
            raise IllegalMove(f"cannot bet: {reason}")
        check_bet(RULES, RULES.rooms[0], self.stacks[PLAYER], bet, {})
        self.choices.append(bet)
        self.standings = LEAGUES[self.league].take_bets(self.standings.with_bet(PLAYER, bet))
        events = list(self._deal().events)
        self._move_on()
        return events

    def play(self, move: Move | str) -> list[Event]:
        """Make the player's move. Return the events up to the next move or the payout."""
        if not self.legal_moves:
            reason = "the tournament is over" if self.over else "bet first"
            raise IllegalMove(f"cannot play {str(move)!r}: {reason}")
        events = self.rounds[-1].play(move)
        self.choices.append(Move(move))
        self._move_on()
        return events

    def choose(self, choice: Choice) -> list[Event]:
        return self.play(choice) if isinstance(choice, Move) else self.bet(choice)

    def note_hint(self) -> None:
        """Mark the bet or move that is due as hinted."""
        if not self.over:
            self.hinted.add(len(self.choices))

    def _open_betting(self) -> Standings:
        number = len(self.history)
        order = seats_in(self.stacks, first_seat(self.seed) + number - 1)
        return LEAGUES[self.league].take_bets(Standings(number, self.stacks, order))

    def _deal(self) -> Round:
        piles = Piles(self.seed, self.standings.number)
        self.rounds.append(deal_round(LEAGUES[self.league], self.standings, piles))
        self.dealt_at.append(self.standings)
        return self.rounds[-1]

    def _move_on(self) -> None:
        """If the round is settled, pay it and go on to the player's next bet or the end."""
        while not self.legal_moves:
            self.history.append(stacks_after(self.standings, self.rounds[-1]))
            self.over = len(self.rounds) == ROUNDS or len(seats_in(self.stacks)) <= 1
            if self.over:
                return
            self.standings = self._open_betting()
            if self.stacks[PLAYER] >= MINIMUM:
                return
            self._deal()


def play_out(tournament: Tournament, player: Callable[[Tournament], Choice]) -> Tournament:
    """Play to the end without a page, asking `player` for each bet and move."""
    while not tournament.over:
        tournament.choose(player(tournament))
    return tournament
