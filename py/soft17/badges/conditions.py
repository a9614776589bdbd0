"""What earns each badge. None is for luck, time spent or the size of a bet."""

from collections.abc import Callable
from typing import NamedTuple

from soft17.course.exam import HANDS
from soft17.course.progress import CourseProgress
from soft17.engine.boxes import PLAYER
from soft17.tournament.career import Career, Occasion
from soft17.tournament.daily_results import DailyResults
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.standings import places
from soft17.training.daily import DEALS
from soft17.training.training import Training


class Evidence(NamedTuple):
    """All that the conditions are judged on."""

    run: int
    """The most right decisions in a row at the tables, without a hint."""
    training: Training
    course: CourseProgress
    career: Career
    results: DailyResults


class Badge(NamedTuple):
    name: str
    goal: int
    measure: Callable[[Evidence], int]
    """The badge is earned once this reaches `goal`."""


QUICK_DECK_SECONDS = 30


def _best_streak(*drills: str) -> Callable[[Evidence], int]:
    """Measure the longest run of right answers that the player has in every one of the drills."""
    return lambda facts: min(facts.training.tallies[drill].best_streak for drill in drills)


def _best_daily_ten(facts: Evidence) -> int:
    return max(map(sum, facts.results.tens.values()), default=0)


def _best_exam(facts: Evidence) -> int:
    return max((exam.right for exam in facts.course.exams.values()), default=0)


def _quick_decks(facts: Evidence) -> int:
    """One quick answer may be a lucky guess, so the measure is the run of right counts."""
    tenths = facts.training.counter.best("deck")
    quick = tenths is not None and tenths <= 10 * QUICK_DECK_SECONDS
    return facts.training.tallies["deck"].best_streak if quick else 0


def _unaided_win(facts: Evidence) -> Tournament | None:
    """Only a league game counts, since the cards of any other can be seen beforehand."""
    game = facts.career.games.get(Occasion.LEAGUE)
    return game if game and game.won and not game.hinted else None


def _comeback(facts: Evidence) -> bool:
    game = _unaided_win(facts)
    return game is not None and places(game.history[-2])[PLAYER] >= 3


def _champion(facts: Evidence) -> bool:
    game = _unaided_win(facts)
    return game is not None and game.league == len(LEAGUES) - 1


BADGES = {
    badge.name: badge
    for badge in (
        Badge("steady", 50, lambda facts: facts.run),
        Badge("flawless", 200, lambda facts: facts.run),
        Badge("perfect_ten", DEALS, _best_daily_ten),
        Badge("graduate", 1, lambda facts: facts.course.has_passed_any),
        Badge("full_marks", HANDS, _best_exam),
        Badge("all_rounder", 20, _best_streak("hard", "soft", "pair")),
        Badge("quick_count", 5, _quick_decks),
        Badge("true_count", 15, _best_streak("true")),
        Badge("index_player", 20, _best_streak("indexes")),
        Badge("winner", 1, lambda facts: _unaided_win(facts) is not None),
        Badge("comeback", 1, _comeback),
        Badge("champion", 1, _champion),
    )
}
"""The names are stored, so they never change."""


def proven(facts: Evidence) -> list[str]:
    return [name for name, badge in BADGES.items() if badge.measure(facts) >= badge.goal]
