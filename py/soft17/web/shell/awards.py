"""Awards badges as they are earned, and mentions each one once, between rounds."""

from soft17.badges.cabinet import CABINET, Cabinet
from soft17.badges.conditions import Evidence
from soft17.profile.profile import Profile
from soft17.tournament.daily_results import DAILY_RESULTS
from soft17.web.shell.grading import Grading
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Part
from soft17.web.shell.sheet import Sheet
from soft17.web.shell.tournaments import Tournaments
from soft17.web.shell.trainer import Trainer
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState


class Awards(Part):
    profile: Profile
    table: TableState
    signals: TableSignals
    grading: Grading
    trainer: Trainer
    tournaments: Tournaments
    notices: Notices
    sheet: Sheet

    def start(self) -> None:
        self._has_played = False
        """Until a round ends or a screen opens, nothing is added to the first screen."""
        self._mention = ""
        self.profile.reloaded.connect(self._award)
        self.trainer.saved.connect(self._award)
        self.tournaments.saved.connect(self._award)
        self.grading.graded.connect(self._count_round)
        self.grading.caught_up.connect(self._on_caught_up)
        self.signals.settled.connect(self._on_pause)
        # At instant speed, a round can be graded before the table is at rest.
        self.signals.offered.connect(self._mention_if_idle)
        self.sheet.changed.connect(self._on_pause)
        self.signals.dealt.connect(self._withdraw_mention)
        self._award()

    @property
    def cabinet(self) -> Cabinet:
        return self.trainer.read(CABINET)

    def note_hint(self) -> None:
        """Keep the round in play out of the run of unaided decisions."""
        table, number = self.table.seat.rules.table, self.profile.save.rounds + 1
        if self.table.mode.scored and self.cabinet.note_hint(table, number):
            self._save()

    def take_unmentioned(self) -> list[str]:
        """Return the badges that are news to the player. The caller tells of them."""
        if names := self.cabinet.unmentioned:
            self.cabinet.unmentioned = []
            self._save()
        return names

    def _save(self) -> None:
        self.profile.store.save(CABINET, self.cabinet)

    def _award(self) -> None:
        trainer, cabinet = self.trainer, self.cabinet
        facts = Evidence(
            cabinet.begin_run(self.grading.ledger).longest,
            trainer.training,
            trainer.course,
            self.tournaments.career,
            trainer.read(DAILY_RESULTS),
        )
        if cabinet.award(facts):
            self._save()

    def _count_round(self, table: str, number: int, mistaken: tuple[bool, ...]) -> None:
        self.cabinet.count_round(table, number, mistaken)
        self._save()

    def _on_caught_up(self) -> None:
        self._award()
        self._mention_if_idle()

    def _on_pause(self) -> None:
        self._has_played = True
        self._mention_if_idle()

    def _mention_if_idle(self) -> None:
        table, t = self.table, self.t
        # A modal screen holds a game of its own, such as a drill, an exam or a tournament.
        busy = any(screen.modal for screen in self.sheet.screens[-1:])
        idle = self._has_played and table.betting and table.mode.scored and not busy
        if idle and not self.profile.store.read_only and (names := self.take_unmentioned()):
            one = t("badges.new", name=t(f"badges.{names[0]}.name"))
            self._mention = t("badges.several", n=len(names)) if names[1:] else one
            self.notices.toast(self._mention)

    def _withdraw_mention(self) -> None:
        if self._mention:
            self._mention = ""
            self.notices.toast("")
