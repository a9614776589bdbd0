"""A test shoe's screens: the invitation, the question about the count, and the report."""

from soft17.odds.cache import OddsCache
from soft17.profile.profile import Profile
from soft17.training.test_shoe.report import Report, report
from soft17.web.features.test_shoe import view
from soft17.web.features.test_shoe.examiner import Examiner
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.ui import Content, icon


class ShoeScreen(Screen):
    """Starts or resumes a test. The value is "empty" after a test with no round to grade."""

    name = "test-shoe"
    place = "learn"
    picture = icon("clipboard-check")
    only_at = "casino"
    profile: Profile
    examiner: Examiner

    def listed(self) -> bool:
        examiner = self.examiner
        on_offer = self.profile.settings.counting and examiner.model.rules.penetration
        return bool(on_offer or examiner.trial or examiner.last)

    def draw(self) -> Content:
        t, examiner = self.t, self.examiner
        last_report = view.last_report(t, examiner.last)
        if examiner.trial:
            return view.under_way(t), last_report
        invitation = view.invitation(t, examiner.model, self.profile.settings)
        return view.nothing_to_mark(t) if self.value == "empty" else None, invitation, last_report

    def actions(self) -> Actions:
        return {
            "test-begin": lambda _: self.examiner.begin(),
            "test-resume": lambda _: self.examiner.go_to_table(),
        }


class CountScreen(Screen):
    """Asks for the running count with + and − buttons, since a list of choices would hint at it."""

    name = "test-count"
    heading = "casino.check.title"
    modal = True
    examiner: Examiner

    def open(self) -> None:
        trial = self.examiner.trial
        # The browser's Forward can bring this screen back when no count is due.
        self._trial = trial if trial and trial.check_due else None
        self._count = trial.last_given if trial else 0

    def draw(self) -> Content:
        if not self._trial:
            return view.no_question(self.t)
        return view.question(self.t, self._trial, self._count)

    def actions(self) -> Actions:
        return {"test-step": self._step, "test-answer": self._answer}

    def _step(self, by: str) -> None:
        self._count += float(by)

    def _answer(self, _value: str) -> None:
        assert self._trial
        self._trial.answer(self._count)
        self.examiner.save()
        if self._trial.over:
            self.examiner.end()
        else:
            self.sheet.close()


class ReportScreen(Screen):
    name = "test-report"
    heading = "menu.test-shoe.name"
    examiner: Examiner
    built: BuiltOdds
    cache: OddsCache

    def open(self) -> None:
        self._report: Report | None = None
        self._trial = self.examiner.last
        if trial := self._trial:
            self.built.when_ready(
                lambda: self.work(report(self.cache, trial, self.report_progress), self._show)
            )

    def draw(self) -> Content:
        if not self._trial:
            return view.nothing_to_mark(self.t)
        return view.report(self.t, self._trial, self._report, self.progress)

    def _show(self, found: Report) -> None:
        assert self._trial
        self._report = found
        self.say(view.verdict(self.t, self._trial, found))
