"""The coach at the tournament's table: Hint during play, and the review on the podium."""

from typing import TYPE_CHECKING

from soft17.engine import Move
from soft17.odds.cache import OddsCache
from soft17.tournament.coach.advice import WinningAdvice, advise
from soft17.tournament.coach.last_bet import up_card_deals
from soft17.tournament.coach.review import played_last_round
from soft17.web.features.tournament import coach_figures, coach_words, dock
from soft17.web.shell.background import Urgency
from soft17.web.shell.parts import Actions
from soft17.web.ui import Content, icon
from soft17.web.ui.widgets import button, row

if TYPE_CHECKING:
    from soft17.web.features.tournament.table_screen import TournamentTableScreen

_SEARCH = "hint"


class Hints:
    """The screen draws it only while a bet or a move is due. Annotations name its dependencies."""

    cache: OddsCache

    def __init__(self, screen: "TournamentTableScreen") -> None:
        self._screen, self._t, self._game = screen, screen.t, screen.game
        self._advice: WinningAdvice | None = None
        self._awaited = False
        """Hint was pressed before the search had ended."""

    def warm_up(self) -> None:
        """Work out what the last bet's hint needs in any tournament, well before it is due."""
        if not self._game.over:
            self._screen.work(up_card_deals(self.cache), name="tables", urgency=Urgency.LATER)

    @property
    def _asked(self) -> bool:
        """The game keeps this, so a hint is still there after a reload."""
        return len(self._game.choices) in self._game.hinted

    @property
    def _shown(self) -> WinningAdvice | None:
        return self._advice if self._asked else None

    def prepare(self) -> None:
        """Start on the next choice. The last bet's search then runs during the build-up."""
        if not (self._game.over or self._advice or self._screen.working(_SEARCH)):
            self._screen.work(advise(self.cache, self._game), self._on_advice, _SEARCH)

    def clear(self) -> None:
        """Forget the hint, because the player has made the choice."""
        self._screen.cancel(_SEARCH)
        self._advice, self._awaited = None, False

    def button(self) -> Content:
        label = icon("lightbulb"), self._t("table.hint")
        return button(label, "arena-hint", id="arena-hint", data_key="t", aria_keyshortcuts="T")

    def note(self) -> Content:
        """Return what replaces the note, or None. There is room for three lines at 320 px."""
        return dock.note(*self._words(), hint=True) if self._asked else None

    def worths(self) -> dict[Move, str]:
        """Return the chance of first place to show on each move's button."""
        if not (advice := self._shown):
            return {}
        moves = [move for move in advice.chances if isinstance(move, Move)]
        return {move: coach_words.chance_of(self._t, advice, move) for move in moves}

    def curve(self) -> Content:
        """Return each bet's chance of first place, to lie behind the slider."""
        advice = self._shown
        return coach_figures.slider_curve(advice) if advice and advice.chances else None

    def spoken_bet(self, bet: int) -> str | None:
        """Return a bet with its chance of first place, if that is on show."""
        advice = self._shown
        return coach_words.headline(self._t, advice, bet) if advice and advice.chances else None

    def podium_rows(self) -> list[Content]:
        if not played_last_round(self._game):
            return []
        name, about = self._t("winning.review.name"), self._t("winning.review.about")
        return [row(icon("lightbulb"), name, about, "tournament-review", self._screen.occasion)]

    def actions(self) -> Actions:
        return {"arena-hint": self._ask}

    def _ask(self, _value: str) -> None:
        self._game.note_hint()
        self._screen.save()
        self._awaited = not self._advice
        self._give()

    def _on_advice(self, advice: WinningAdvice) -> None:
        self._advice = advice
        if self._awaited:
            self._give()

    def _give(self) -> None:
        """Put the slider on the advised bet, and read the hint out."""
        t = self._t
        if self._advice and not isinstance(self._advice.best, Move):
            self._screen.bet = self._advice.best
        heading, sentence = self._words()
        lines = [t("tournament.say.sentence", words=heading) if heading else "", sentence]
        if advice := self._advice:
            others = [move for move in self.worths() if move is not advice.best]
            said = [coach_words.headline(t, advice, move) for move in others]
            lines += [t("tournament.say.sentence", words=words) for words in said]
        self._screen.say(" ".join(filter(None, lines)))

    def _words(self) -> tuple[str, str]:
        if not self._advice:
            return "", self._t("coach.thinking")
        return coach_words.hint(self._t, self._game, self._advice, self._screen.bet)
