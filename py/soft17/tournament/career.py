"""What a player keeps of tournaments: the places won, and the games that can be resumed."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from soft17.engine.boxes import PLAYER
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import DAILY_LEAGUE, LEAGUES
from soft17.tournament.rules import SEATS


class Occasion(StrEnum):
    """Why a tournament is played. One of each can be under way at the same time."""

    LEAGUE = "league"
    DAILY = "daily"
    CHALLENGE = "challenge"
    """A friend's result link, or an address with a seed."""


def daily_seed(day: date) -> int:
    """Return the date as a number such as 20270131."""
    return day.year * 10_000 + day.month * 100 + day.day


@dataclass
class Career:
    """Only league games count toward the places, since any other seed can be played twice."""

    earlier: list[list[int]] = field(default_factory=lambda: [[0] * len(SEATS) for _ in LEAGUES])
    """`places`, without the league game in `games`."""
    games: dict[Occasion, Tournament] = field(default_factory=dict)
    """The latest game of each occasion. A finished one stays until the next begins."""
    sender: Tournament | None = None
    """The friend's finished game, if the challenge came from a result link."""
    offered: bool = False
    """The one offer of a tournament has been shown, or the player has found it without."""

    @property
    def places(self) -> list[list[int]]:
        """For each league, how often the player came first, second, third and fourth."""
        counts = [list(row) for row in self.earlier]
        if (game := self.games.get(Occasion.LEAGUE)) and game.over:
            counts[game.league][game.places[PLAYER] - 1] += 1
        return counts

    @property
    def league(self) -> int:
        """The highest league that is open. A win opens the next one."""
        won = [league for league, row in enumerate(self.places) if row[0]]
        return min(max(won, default=-1) + 1, len(LEAGUES) - 1)

    @property
    def promoted(self) -> bool:
        """The league game has just opened a new league."""
        game = self.games.get(Occasion.LEAGUE)
        if not (game and game.won):
            return False
        return self.league == game.league + 1 and not self.earlier[game.league][0]

    def enter_league(self, seed: int, league: int | None = None) -> Tournament:
        """Resume the league game, or else begin one from `seed`, by default in the top league."""
        game = self.games.get(Occasion.LEAGUE)
        if not game or game.over:
            game = Tournament(seed, self.league if league is None else league)
            if game.league > self.league:
                raise ValueError(f"the {LEAGUES[game.league].name} league is not open yet")
            self.earlier = self.places
        return self._enter(Occasion.LEAGUE, game)

    def daily(self, day: date) -> Tournament | None:
        """Return that day's game, if it has been begun and is still kept."""
        game = self.games.get(Occasion.DAILY)
        return game if game and game.seed == daily_seed(day) else None

    def enter_daily(self, day: date) -> Tournament:
        """Return to that day's game, finished or not, or else begin it."""
        game = self.daily(day) or Tournament(daily_seed(day), DAILY_LEAGUE)
        return self._enter(Occasion.DAILY, game)

    def enter_challenge(
        self, seed: int, league: int, sender: Tournament | None = None
    ) -> Tournament:
        """Return to the challenge with this seed and league, finished or not, or else begin it."""
        game = self.games.get(Occasion.CHALLENGE)
        if game and (game.seed, game.league) == (seed, league):
            sender = sender or self.sender
        else:
            game = Tournament(seed, league)
        self.sender = sender
        return self._enter(Occasion.CHALLENGE, game)

    def count_challenge_as_daily(self, day: date) -> bool:
        """Copy a challenge that has that day's cards into its daily game. Return True if it did.

        It only carries that game on. It never undoes a choice, or replaces an unfinished game.
        """
        game, kept = self.games.get(Occasion.CHALLENGE), self.games.get(Occasion.DAILY)
        if not game or (game.seed, game.league) != (daily_seed(day), DAILY_LEAGUE):
            return False
        if not (daily := self.daily(day)) and kept and kept.choices and not kept.over:
            return False
        made, hinted = (daily.choices, daily.hinted) if daily else ([], set())
        if len(game.choices) <= len(made) or game.choices[: len(made)] != made:
            return False
        self.games[Occasion.DAILY] = game.log._replace(hinted=game.log.hinted | hinted).replay()
        return True

    def _enter(self, occasion: Occasion, game: Tournament) -> Tournament:
        self.games[occasion], self.offered = game, True
        return game
