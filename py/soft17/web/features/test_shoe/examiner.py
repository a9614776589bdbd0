"""Starts, saves and ends a test shoe."""

from soft17.engine import CASINO
from soft17.engine.events import Event
from soft17.engine.game import Others
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.training.test_shoe.saved import LAST_TEST_SHOE, TEST_SHOE, StoredTrial
from soft17.training.test_shoe.trial import Trial, new_trial
from soft17.web.shell.modes import Modes
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.seating import Seating
from soft17.web.shell.sheet import Sheet
from soft17.web.shell.tabs import Tabs
from soft17.web.shell.trainer import Trainer
from soft17.web.table.buttons import TableButtons
from soft17.web.table.cues import Sounds
from soft17.web.table.mode import Mode
from soft17.web.table.state import TableState
from soft17.web.ui import Html, Texts, plain_button

NAME = "test-shoe"
_CLOSED_PLACES = ("learn", "analyse")
_CLOSED_SCREENS = ("indexes", "mastery", "ramp", "rules")
"""These are closed during a test, because they would reveal answers or replace the shoe."""


class ShoeMode(Mode):
    aided = False

    def __init__(self, trial: Trial, examiner: "Examiner") -> None:
        super().__init__(trial.seat)
        self._trial, self._examiner = trial, examiner

    def before_deal(self) -> bool:
        if self._trial.check_due:
            self._examiner.ask_count()
        elif self._trial.over:
            self._examiner.end()
        else:
            return True
        return False

    def deal(self, others: Others, *, sit_out: bool) -> list[Event]:
        events = self._trial.deal(others, sit_out=sit_out)
        self.save()
        return events

    def save(self) -> None:
        self._examiner.save()

    def redirect(self, screen: str, place: str) -> str | None:
        return NAME if place in _CLOSED_PLACES or screen in _CLOSED_SCREENS else None

    def notice(self, t: Texts) -> tuple[str, Html]:
        return t("test_shoe.notice"), plain_button(t("test_shoe.end"), "test-end")


class Examiner(Part):
    profile: Profile
    table: TableState
    buttons: TableButtons
    sounds: Sounds
    modes: Modes
    seating: Seating
    sheet: Sheet
    tabs: Tabs
    trainer: Trainer

    def start(self) -> None:
        self.trial: Trial | None = None
        """The test under way. It holds the Casino table until it ends."""
        self.tabs.watch(TEST_SHOE)
        self.profile.reloaded.connect(self._load)
        self._load()

    def actions(self) -> Actions:
        return {"test-end": lambda _: self.end()}

    @property
    def last(self) -> Trial | None:
        """The last test that ended with at least one round to grade."""
        return self.trainer.read(LAST_TEST_SHOE).trial

    @property
    def model(self) -> Seat:
        """The seat from which a new test copies its rules and its number of other players."""
        seat = self.table.seat
        return seat if seat.rules.adjustable else self.profile.save.seat(CASINO.table)

    def begin(self) -> None:
        model = self.model
        settings, rng = self.profile.settings, self.trainer.rng
        self._set(new_trial(model.rules.main_game, model.others, settings, rng))
        self.save()
        self.go_to_table()
        self.sounds.play("shuffle")

    def go_to_table(self) -> None:
        self.seating.enter(CASINO.table)
        self.buttons.hold()

    def ask_count(self) -> None:
        self.sheet.open("test-count")

    def save(self) -> None:
        self.profile.store.save(TEST_SHOE, StoredTrial(self.trial))

    def end(self) -> None:
        if not (trial := self.trial):
            return
        if trial.finished_rounds:
            last = self.trainer.read(LAST_TEST_SHOE)
            last.trial = trial
            self.profile.store.save(LAST_TEST_SHOE, last)
        if trial.over:
            self.trainer.training.answer("test_shoe", right=True)
            self.trainer.save()
        self._set(None)
        self.save()
        self.seating.enter(CASINO.table)
        if trial.finished_rounds:
            self.sheet.open("test-report")
        else:
            self.sheet.open(NAME, "empty")

    def _load(self) -> None:
        self._set(self.profile.store.load(TEST_SHOE).trial)

    def _set(self, trial: Trial | None) -> None:
        self.trial = trial
        self.modes.register(NAME, ShoeMode(trial, self) if trial else None)
