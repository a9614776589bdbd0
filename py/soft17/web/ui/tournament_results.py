"""The results of tournaments and daily games in words, for their screens and for sharing."""

from soft17.tournament.daily_results import DailyResults, Placing
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.training.daily import DEALS, day_number
from soft17.web.ui.texts import Texts


def date_text(t: Texts, date: str, style: str = "medium") -> str:
    seconds = 86_400 * (day_number(date) - day_number("1970-01-01"))
    return t.date(seconds, dateStyle=style, timeZone="UTC")


def league_name(t: Texts, league: int) -> str:
    return t(f"tournament.league.{LEAGUES[league].name}")


def place_name(t: Texts, place: int) -> str:
    return t(f"tournament.place.{place}")


def placing_text(t: Texts, placing: Placing) -> str:
    """Give the place and the chips, and the number of hints if there were any."""
    place, chips = place_name(t, placing.place), placing.chips
    if placing.hints:
        return t("tournament.result_hinted", place=place, chips=chips, n=placing.hints)
    return t("tournament.result", place=place, chips=chips)


def result_line(t: Texts, game: Tournament) -> str:
    return placing_text(t, Placing.of(game))


def boast(t: Texts, game: Tournament, address: str) -> str:
    league, result = league_name(t, game.league), result_line(t, game)
    return t("tournament.podium.boast", league=league, result=result, address=address)


def daily_text(t: Texts, results: DailyResults, date: str, streak: int, link: str) -> str:
    """Return a date's results as text to share. Its words give away no card and no move."""
    lines = []
    if marks := results.tens.get(date):
        lines.append(t("drills.daily.share", date=date, right=sum(marks), all=DEALS))
        lines.append("".join("✅" if right else "❌" for right in marks))
    if placing := results.tournaments.get(date):
        lines.append(t("drills.daily.share_tournament", date=date, result=placing_text(t, placing)))
    days = f" 🔥{streak}" if streak > 1 else ""
    return "\n".join(lines) + f"{days}\n{link}"
