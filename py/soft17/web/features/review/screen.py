"""The screen that reviews one round."""

from contextlib import suppress

from soft17.engine import RoundLog
from soft17.odds.cache import OddsCache
from soft17.profile.links import practice_query
from soft17.profile.profile import Profile
from soft17.stats.marks import Marks
from soft17.stats.reviews import Review, review
from soft17.web.features.review import view
from soft17.web.features.review.state import Replay
from soft17.web.platform import boot
from soft17.web.platform.address import query_text
from soft17.web.platform.dom import find, reveal
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.shell.sharing import Sharing
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon
from soft17.web.ui.widgets import empty


class ReviewScreen(Screen):
    """Reviews a round. The screen's value is its number in the history, or "" for the last one."""

    name = "review"
    place = "table"
    profile: Profile
    table: TableState
    seating: Seating
    sharing: Sharing
    built: BuiltOdds
    cache: OddsCache

    def open(self) -> None:
        self._replay: Replay | None = None
        self._log: RoundLog | None = None
        played, settings, marks = self.table.seat.game.round, self.profile.settings, None
        if self.value.isdecimal() and (entry := self.profile.history.get(int(self.value))):
            with suppress(ValueError):  # A reload can name a round that has since been damaged.
                entry.check()
                self._log, marks = entry.log, Marks.parse(entry.marks)
        elif played and not self.value and self.table.visible and self.table.visible.result:
            self._log = RoundLog.of(played) if played.result else None
        if log := self._log:
            self._link = practice_query(log)
            self.built.when_ready(
                lambda: self.work(review(self.cache, log, settings, marks), self._begin)
            )

    def title(self) -> str:
        if self.value.isdecimal():
            return self.t("review.title", number=int(self.value))
        return self.t("table.review")

    def draw(self) -> Content:
        if not self._log:
            return empty(icon("scan-search"), self.t("review.none"))
        return view.review(self.t, self._replay)

    def actions(self) -> Actions:
        return {
            "review-frame": self._show_frame,
            "review-step": self._step,
            "review-again": self._play_again,
            "review-link": lambda _: self.sharing.copy(boot.site() + query_text(self._link)),
        }

    def _begin(self, reviewed: Review) -> None:
        self._replay = Replay(reviewed)

    def _play_again(self, _value: str) -> None:
        # Practice replaces the round on the felt, so Back can only return to a numbered round.
        if self.value:
            self.sheet.stay_in_history()
        self.seating.practise(self._link)

    def _step(self, by: str) -> None:
        if self._replay:
            self._replay.step(int(by))

    def _show_frame(self, index: str) -> None:
        if self._replay:
            self._replay.at = int(index)
            reveal(find("#sheet .replay"))
