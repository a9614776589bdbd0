"""Reads the screen's parameters: the answers, the page on show, the bet and its currency."""

from collections.abc import Collection, Mapping

from soft17.counting.checks import LARGEST_AMOUNT, SMALLEST_AMOUNT
from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.text import ReadError, quoted
from soft17.planning.earnings import USUAL_PACE
from soft17.web.features.next_table.questions import GAMES, QUESTIONS, Survey

PARAMETERS = ("game", *QUESTIONS, "step", "bet", "currency")
START, RESULT = "start", "result"
"""The steps that are no question."""

CURRENCIES = {
    "USD": (25, "US"),
    "KRW": (10_000, "KR"),
    "CNY": (100, "CN"),
    "TWD": (500, "TW"),
    "HKD": (300, "HK"),
    "MOP": (300, "MO"),
    "SGD": (25, "SG"),
    "MYR": (100, "MY"),
    "PHP": (500, "PH"),
    "JPY": (2_000, "JP"),
    "EUR": (10, "AT BE CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK"),
    "GBP": (10, "GB"),
    "CAD": (25, "CA"),
    "AUD": (25, "AU"),
    "NZD": (25, "NZ"),
}
"""For each, the bet that is shown until one is typed, and the regions that use it."""
_BY_LANGUAGE = {"ko": "KRW", "zh-Hans": "CNY", "zh-Hant": "TWD"}
_BETS_IN_BANKROLL = 50
_MOST = LARGEST_AMOUNT // _BETS_IN_BANKROLL


def usual_currency(page_language: str, browser_language: str) -> str:
    """Guess the player's currency. A browser left in English says nothing of a Korean reader."""
    language, *subtags = browser_language.split("-")
    fallback = _BY_LANGUAGE.get(page_language)
    if fallback and not page_language.startswith(language):
        return fallback
    found = (code for code, (_, regions) in CURRENCIES.items() if {*regions.split()} & {*subtags})
    return next(found, fallback or "USD")


class TableForm:
    def __init__(self, query: Mapping[str, str], currency: str) -> None:
        self._query = query
        self.refused: dict[str, str] = {}
        """What a link gave that is no choice, by parameter. Each counts as left out."""
        answers = {question: self._choice(question, QUESTIONS[question]) for question in QUESTIONS}
        self.survey = Survey(self._choice("game", GAMES), {q: a for q, a in answers.items() if a})
        step = self._choice("step", (START, RESULT, *QUESTIONS))
        if step not in (START, *self.survey.asked):
            step = RESULT if step or self.survey.game or self.survey.answers else START
        self.step = step
        self.currency = self._choice("currency", CURRENCIES) or currency
        usual = CURRENCIES[self.currency][0]
        self.bet_text = query.get("bet") or str(usual)
        self.bet: float = usual
        self.bet_error: ReadError | None = None
        try:
            self.bet = _read_bet(self.bet_text)
        except ReadError as error:
            self.bet_error = error

    @property
    def bankroll(self) -> float:
        """What the planner starts from."""
        return _BETS_IN_BANKROLL * self.bet

    def hourly(self, edge: float) -> float:
        return edge * self.bet * USUAL_PACE

    def _choice(self, name: str, offered: Collection[str]) -> str:
        typed = self._query.get(name, "").strip()
        found = next((each for each in offered if each.lower() == typed.lower()), "")
        if typed and not found:
            self.refused[name] = f"{name}={quoted(typed)}"
        return found


def _read_bet(text: str) -> float:
    if not SMALLEST_AMOUNT <= (bet := read_number(text)) <= _MOST:
        raise ReadError("is out of range", "amount_range", limit=_MOST)
    return bet
