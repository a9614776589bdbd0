"""The bar above the Casino felt. It shows the rules and the count, and asks for count checks."""

from soft17.counting.counts import cards_to_count
from soft17.counting.player_plan import system_of
from soft17.engine import NONE_SEEN, Seen
from soft17.profile.profile import Profile
from soft17.web.features.counting import view
from soft17.web.features.counting.drills import NumberQuestionScreen
from soft17.web.features.counting.questions import figures, question_markup, running_question
from soft17.web.features.counting.state import Check, Checks
from soft17.web.platform.dom import find, morph
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.sheet import Sheet
from soft17.web.shell.trainer import Trainer
from soft17.web.table.cues import Announcer
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Content
from soft17.web.ui.advice import count_text, rules_name
from soft17.web.ui.drills import drill, onward


class Strip(Part):
    profile: Profile
    table: TableState
    signals: TableSignals
    announcer: Announcer
    trainer: Trainer
    sheet: Sheet

    def start(self) -> None:
        self.seen = NONE_SEEN
        self._checks = Checks(self.trainer.rng)
        self._drawn = ""
        self.signals.seated.connect(self._on_seated)
        self.signals.dealt.connect(self._on_dealt)
        self.signals.shown.connect(lambda visible: self._set_seen(visible.seen))
        self.signals.offered.connect(self._on_offered)
        self.profile.settings_changed.connect(self._on_chosen)
        self._on_seated()

    def actions(self) -> Actions:
        return {"count": self._press}

    def end_check(self) -> None:
        self._checks.now = Check.NONE
        self._draw()

    def _press(self, _value: str) -> None:
        if self._checks.now is Check.ASKED:
            self.sheet.show(CheckScreen())
        elif self._checks.now is Check.COMING:
            self._checks.postpone()
            self.profile.change_settings(show_count=True)
        else:
            self.profile.change_settings(show_count=not self.profile.settings.show_count)

    def _on_seated(self) -> None:
        self._checks.now = Check.NONE
        self._name_rules()
        if self.table.animating:
            self._draw()
        else:
            self._set_seen_at_rest()

    def _on_dealt(self) -> None:
        lasting = bool(self.table.seat.rules.penetration)
        self._checks.on_deal(self.table.aids.check_count and lasting)
        self._draw()

    def _on_offered(self) -> None:
        seat, checks = self.table.seat, self._checks
        if checks.now is Check.COMING and not seat.in_round:
            checks.on_round_over(seat.game.shoe.spent)
            if not seat.game.shoe.spent:
                self.announcer.announce(self.t("casino.check.ask"))
        self._set_seen_at_rest()

    def _on_chosen(self) -> None:
        if not self.profile.settings.check_count:
            self._checks.now = Check.NONE
        self._name_rules()
        self._draw()

    def _name_rules(self) -> None:
        self._rules_name = rules_name(
            self.t, self.table.seat.rules, self.profile.settings.rule_sets
        )

    def _set_seen_at_rest(self) -> None:
        self._set_seen(cards_to_count(self.table.seat, self.table.visible))

    def _set_seen(self, seen: Seen) -> None:
        self.seen = seen
        self._draw()

    def _draw(self) -> None:
        rules = self.table.seat.rules
        if rules.adjustable:
            markup = view.strip(
                self.t,
                self.table.aids,
                rules,
                self._rules_name,
                self.seen,
                self._checks.now,
            )
            if markup != self._drawn:
                morph(find("#count"), markup)
                self._drawn = markup


class CheckScreen(NumberQuestionScreen):
    name = "check"
    heading = "casino.check.title"
    profile: Profile
    strip: Strip
    table: TableState

    def open(self) -> None:
        t, seen, decks = self.t, self.strip.seen, self.table.seat.rules.decks
        system = system_of(self.profile.settings).on(self.table.seat.rules)
        why = t("casino.check.why", cards=len(seen), start=count_text(t, system.initial(decks)))
        count = system.running(seen, decks)
        self.ask(running_question(t, system, count, why, self.trainer.rng))

    def draw(self) -> Content:
        t, question = self.t, self.question
        system = t(f"casino.system.{self.profile.settings.count_system}")
        picture = figures(
            {system: "?" if question.given is None else question.choices[question.answer]}
        )
        next_action = onward(t("casino.check.play_on"), "close-sheet")
        return drill(
            question_markup(t, question._replace(picture=picture), "count-answer", next_action)
        )

    def actions(self) -> Actions:
        return {"count-answer": self._answer}

    def _answer(self, value: str) -> None:
        self.strip.end_check()
        self.answer("check", value)
