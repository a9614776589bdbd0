"""The review of a finished tournament: each choice of its last round against the best."""

from soft17.engine import Move
from soft17.odds.cache import OddsCache
from soft17.tournament.coach.review import ReviewedChoice, played_last_round, review_last_round
from soft17.web.features.tournament import coach_figures, coach_words, extras
from soft17.web.features.tournament.cast import Cast
from soft17.web.shell.screen import Screen
from soft17.web.shell.tournaments import Tournaments
from soft17.web.ui import Content, Html, el, icon
from soft17.web.ui.hands import spoken_total
from soft17.web.ui.widgets import aside, empty, folded, part, rows, working


class TournamentReviewScreen(Screen):
    """Its value is the occasion whose game it reviews."""

    name = "tournament-review"
    heading = "table.review"
    modal = True
    tournaments: Tournaments
    cache: OddsCache

    def open(self) -> None:
        games = {str(occasion): game for occasion, game in self.tournaments.career.games.items()}
        game = games.get(self.value)
        self._game = game if game and played_last_round(game) else None
        self._reviewed: list[ReviewedChoice] = []
        if self._game:
            self.work(review_last_round(self.cache, self._game.log), self._on_reviewed)

    def draw(self) -> Content:
        t = self.t
        if not self._game:
            return empty(icon("trophy"), t("tournament.gone"))
        if not self._reviewed:
            return working(t("review.working"))
        cast = Cast(t, self._game.league)
        return el(
            "div",
            el("p", self._verdict(), cls="winning-verdict"),
            coach_figures.seats(t, self._game.league, self._game.dealt_at[-1]),
            (self._choice(cast, each) for each in self._reviewed),
            rows(extras.lessons_row(t)),
            folded(t("winning.method.title"), aside(t("winning.method.text"))),
            cls="winning",
        )

    def _on_reviewed(self, reviewed: list[ReviewedChoice]) -> None:
        self._reviewed = reviewed
        self.say(self._verdict())

    def _verdict(self) -> str:
        t, worst = self.t, max(self._reviewed, key=lambda each: each.cost)
        if worst.right:
            return t("winning.review.right")
        advice = worst.advice
        return t(
            "winning.review.wrong",
            made=coach_words.choice_name(t, worst.made),
            chance=coach_words.chance_of(t, advice, worst.made),
            best=coach_words.choice_name(t, advice.best),
            most=coach_words.chance_of(t, advice, advice.best),
        )

    def _choice(self, cast: Cast, reviewed: ReviewedChoice) -> Html:
        t, (made, advice, position) = self.t, reviewed
        if position:
            total, up = spoken_total(t, position.hand.total), t.card(position.up)
            heading = t("winning.review.hand", total=total, up=up)
        else:
            heading = t("winning.review.bet")
        is_move = isinstance(made, Move)
        choices = advice.chances if is_move else dict.fromkeys((advice.best, made))
        best = coach_words.choice_name(t, advice.best)
        reason = coach_words.why(t, cast, advice, position)
        return part(
            heading,
            coach_figures.chance_bars(t, advice, choices, made),
            el("p", t("winning.because", choice=best, reason=reason)),
            None if is_move else coach_figures.bet_plot(t, advice, made),
        )
