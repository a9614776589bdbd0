"""The three lessons on a tournament's last round: their list, and a lesson."""

from soft17.engine import Move
from soft17.odds.cache import OddsCache
from soft17.tournament.coach.advice import WinningAdvice
from soft17.tournament.coach.lessons import WINNING_LESSONS, Puzzle
from soft17.tournament.game import Choice
from soft17.tournament.leagues import LEAGUES
from soft17.web.features.tournament import coach_figures, coach_words
from soft17.web.features.tournament.cast import Cast
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.ui import Content, Html, el, icon
from soft17.web.ui.drill_hands import PLAYS, move_row
from soft17.web.ui.drills import feedback, key, onward
from soft17.web.ui.widgets import aside, button, row, rows

_NAMES = list(WINNING_LESSONS)


class WinningLessonsScreen(Screen):
    name = "tournament-lessons"
    heading = "winning.lessons.name"
    place = "table"
    modal = True

    def draw(self) -> Content:
        t = self.t
        pictures = icon("trending-down"), icon("trending-up"), icon("chevrons-up")
        lessons = (
            row(
                picture,
                t(f"winning.lesson.{name}.name"),
                t(f"winning.lesson.{name}.detail"),
                "tournament-lesson",
                name,
            )
            for name, picture in zip(_NAMES, pictures, strict=True)
        )
        lead = el("p", t("winning.lessons.lead"))
        return lead, rows(lessons), aside(t("winning.lessons.only_here"))


class WinningLessonScreen(Screen):
    """Its value is the lesson's name."""

    name = "tournament-lesson"
    modal = True
    cache: OddsCache

    def open(self) -> None:
        self._begin(self.value if self.value in _NAMES else _NAMES[0], 0)

    def title(self) -> str:
        return self.t(f"winning.lesson.{self.value}.name")

    def draw(self) -> Content:
        t, puzzle = self.t, self._puzzle
        dealt = puzzle.deal() if puzzle.cards else None
        felt = dealt.visible if dealt else None
        # The focus starts here, so that the idea is read out and a stray Enter answers nothing.
        asking = self._made is None
        idea = self._idea
        answer: Content
        if self._advice and self._made is not None:
            bars = coach_figures.chance_bars(t, self._advice, puzzle.choices, self._made)
            verdict = feedback(self._made == self._advice.best, *self._verdict(self._advice))
            answer = verdict, bars, el("div", self._onward(), cls="answers", data_reveal=idea)
        else:
            asked = t("winning.lessons.ask_move" if dealt else "winning.lessons.ask_bet")
            answer = feedback(None, asked if asking else t("coach.thinking")), self._answers()
        return el(
            "div",
            el("p", idea, id="winning-idea", tabindex=-1, data_focus=asking),
            coach_figures.seats(t, LEAGUES.index(puzzle.league), puzzle.standings, felt),
            answer,
            cls="winning",
        )

    def actions(self) -> Actions:
        return {
            "winning-bet": lambda bet: self._answer(int(bet)),
            "winning-move": lambda move: self._answer(Move(move)),
            "winning-next": self._go_on,
        }

    @property
    def _puzzle(self) -> Puzzle:
        return WINNING_LESSONS[self.value][self._step]

    @property
    def _idea(self) -> str:
        return self.t(f"winning.lesson.{self.value}.step{self._step + 1}")

    @property
    def _next(self) -> tuple[str, int] | None:
        steps = [(name, step) for name in _NAMES for step in range(len(WINNING_LESSONS[name]))]
        later = steps[steps.index((self.value, self._step)) + 1 :]
        return later[0] if later else None

    def _begin(self, lesson: str, step: int) -> None:
        self.value, self._step = lesson, step
        self._made: Choice | None = None
        self._advice: WinningAdvice | None = None
        self.work(self._puzzle.solve(self.cache), self._on_solved)

    def _on_solved(self, advice: WinningAdvice) -> None:
        self._advice = advice
        self._announce()

    def _answer(self, choice: Choice) -> None:
        self._made = choice
        self._announce()

    def _announce(self) -> None:
        if self._advice and self._made is not None:
            heading, reason = self._verdict(self._advice)
            self.say((self.t("tournament.say.sentence", words=heading), " ", reason))
            self.sheet.hold_answers()

    def _go_on(self, _value: str) -> None:
        if self._next:
            self._begin(*self._next)
            self.say(self._idea)
            self.sheet.hold_answers()
        else:
            self.sheet.open("tournament")

    def _verdict(self, advice: WinningAdvice) -> tuple[str, str]:
        t, puzzle = self.t, self._puzzle
        said = "winning.lessons.right" if self._made == advice.best else "winning.lessons.wrong"
        cast = Cast(t, LEAGUES.index(puzzle.league))
        reason = coach_words.why(t, cast, advice, puzzle.deal().position if puzzle.cards else None)
        return t(said, choice=coach_words.choice_name(t, advice.best)), reason

    def _answers(self) -> Html:
        t, puzzle = self.t, self._puzzle
        if puzzle.cards:
            legal = puzzle.deal().legal_moves if self._made is None else ()
            return move_row(t, PLAYS, legal, "winning-move", None)
        bets = (
            button(
                (coach_words.choice_name(t, bet), key(str(number))),
                "winning-bet",
                bet,
                off=True,
                data_answer=self._made is None,
                data_key=number,
                aria_keyshortcuts=number,
            )
            for number, bet in enumerate(puzzle.bets, 1)
        )
        return el("div", bets, cls="answers")

    def _onward(self) -> Html:
        t, label = self.t, self.t("winning.lessons.play")
        if self._next:
            lesson, step = self._next
            name = t(f"winning.lesson.{lesson}.name")
            label = t("course.onward") if step else t("course.next", name=name)
        return onward(label, "winning-next")
