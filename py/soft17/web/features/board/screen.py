"""The board's screen, where the player enters a hand and sees what each move is worth."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from soft17.coach.changes import count_changes, rule_changes
from soft17.coach.question import MARKS
from soft17.engine import CASINO
from soft17.odds.advice import Advice, advise
from soft17.odds.cache import OddsCache
from soft17.odds.chances import chances
from soft17.odds.hands import prepare
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.web.features.board import entry, view
from soft17.web.features.board.state import SLOTS, Board, BoardAnswer
from soft17.web.platform.dom import find, reveal
from soft17.web.shell.background import Urgency
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.shell.sharing import Sharing
from soft17.web.table.state import TableState
from soft17.web.ui import Content, Html, icon, join


class BoardScreen(Screen):
    name = "board"
    place = "analyse"
    picture = icon("scan-search")
    parameters = (*SLOTS, "table", "rules", *MARKS)
    profile: Profile
    table: TableState
    seating: Seating
    sharing: Sharing
    cache: OddsCache

    def open(self) -> None:
        self._answer: BoardAnswer | None = None
        casino = self.profile.save.seats.get(CASINO.table)
        self._choices = entry.choices(
            self.t, self.profile.settings.rule_sets, casino.rules if casino else None
        )
        self._board = Board(dict(self.query))
        self._figures = Html()
        # A link ignores the player's own rules. Only an empty board starts from their table.
        if not self.query:
            self._board.choose(self.table.seat.rules)
        self.query = dict(self._board.typed)
        self._refresh_answer()
        self.work(self._prepare(), name="prepare", urgency=Urgency.LATER)

    def draw(self) -> Content:
        answer = self._answer
        if answer and answer.advice:
            self._figures = join(view.figures(self.t, answer, answer.advice))
        elif not self.working():
            self._figures = Html()
        return view.board(self.t, self._board, answer, self._choices, self._figures)

    def actions(self) -> Actions:
        board = self._board
        edits: Actions = {
            "board-key": board.tap,
            "board-aim": board.aim_at,
            "board-back": lambda _: board.take_back(),
            "board-clear": lambda _: board.clear(),
            "board-hand": lambda text: board.type("hand", text),
            "board-up": lambda text: board.type("up", text),
            "board-seen": lambda text: board.type("seen", text),
            "board-split": partial(board.mark, "split"),
            "board-free": partial(board.mark, "free"),
            "board-doubled": partial(board.mark, "doubled"),
            "board-suits": board.suit,
            "board-table": board.choose_named,
            "board-try": self._try_rules,
            "board-rules": board.type_rules,
        }
        return {name: partial(self._edit, edit) for name, edit in edits.items()} | {
            "board-play": self._play,
            "board-share": self._share,
        }

    def _edit(self, edit: Callable[[str], object], value: str) -> None:
        edit(value)
        self._refresh_answer()
        self.background.start("board address", self._update_address(), urgency=Urgency.SOON)
        if self._board.error:
            self.say(view.lead(self.t, self._board, None))

    def _update_address(self) -> Search[None]:
        """Update the URL in a later task, since that takes as long as computing most answers."""
        yield
        self.query = dict(self._board.typed)
        self.sheet.sync_address()

    def _refresh_answer(self) -> None:
        question = self._board.question
        if self._answer and question == self._answer.question:
            return
        self.cancel()
        self.cancel("changes")
        self._answer = BoardAnswer(question) if question else None
        if self._answer and self._answer.position.legal:
            self.work(self._advise(self._answer))

    def _prepare(self) -> Search[None]:
        """Precompute the dealer's odds while the player taps."""
        if rules := self._board.rules:
            yield from prepare(self.cache, rules)

    def _advise(self, answer: BoardAnswer) -> Search[None]:
        def before_split(advice: Advice) -> None:
            answer.advice = advice
            self.redraw()

        answer.advice = advice = yield from advise(self.cache, answer.position, before_split)
        answer.final = True
        self.say(view.lead(self.t, self._board, answer))
        self.work(self._compute_details(answer, advice), name="changes", urgency=Urgency.SOON)

    def _compute_details(self, answer: BoardAnswer, advice: Advice) -> Search[None]:
        position = answer.position
        answer.chances = yield from chances(self.cache, position, advice)
        answer.played_out = True
        self.redraw()
        answer.rules = yield from rule_changes(self.cache, position, advice.best)
        if position.rules.penetration:
            self.redraw()
            answer.counts = yield from count_changes(self.cache, position, advice.values)

    def _try_rules(self, name: str) -> None:
        self._board.choose_named(name)
        reveal(find("#board-lead"))

    def _share(self, _value: str) -> None:
        self.query = dict(self._board.typed)
        self.sharing.share(self.link())

    def _play(self, _value: str) -> None:
        if question := self._board.question:
            self.query = dict(self._board.typed)
            self.sheet.stay_in_history()
            self.seating.practise_at(question.practice(SystemRandom()), {})
