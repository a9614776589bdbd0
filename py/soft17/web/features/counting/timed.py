"""The timed drill of counting down a deck, by single cards, by pairs or by whole tables."""

from time import monotonic

from soft17.counting.drills import AT_ONCE, deck_to_count, flashes
from soft17.counting.player_plan import system_of
from soft17.counting.records import record_key
from soft17.profile.profile import Profile
from soft17.web.features.counting import questions, timed_view
from soft17.web.features.counting.drills import NumberQuestionScreen
from soft17.web.shell.parts import Actions
from soft17.web.table.cues import Sounds
from soft17.web.table.state import TableState
from soft17.web.ui import Content, el
from soft17.web.ui.advice import count_text, system_name
from soft17.web.ui.drills import baize, drill, feedback, onward
from soft17.web.ui.hands import card_markup
from soft17.web.ui.widgets import button

ANSWER_DELAY = 800
"""Milliseconds before the answers are enabled, so that one tap too many does not pick one."""


class CountdownScreen(NumberQuestionScreen):
    """Runs the timed drill. The screen's value is a key of `AT_ONCE`, or "" for single cards."""

    name = "countdown"
    profile: Profile
    sounds: Sounds
    table: TableState

    def open(self) -> None:
        self._drill = self.value if self.value in AT_ONCE else "deck"
        rules = self.table.seat.rules
        self._system = system_of(self.profile.settings).on(rules)
        if self.trainer.training.counter.adopt(self._system.id):
            self.trainer.save()
        self._speed = self.trainer.training.counter.speed
        self._cards, self._held = deck_to_count(rules.deck, self.trainer.rng)
        self._flashes = flashes(self._cards, AT_ONCE[self._drill])
        self._turned = self._tenths = 0
        self._began = monotonic()

    def title(self) -> str:
        return self.t(f"casino.{self._drill}.name")

    def draw(self) -> Content:
        return drill(self._question() if self._tenths else self._deck())

    def actions(self) -> Actions:
        return {
            "countdown-speed": self._set_speed,
            "countdown-turn": self._press,
            "countdown-answer": self._answer,
        }

    @property
    def _key(self) -> str:
        return record_key(self._drill, self._system.id, self._speed, sum(self._system.deck))

    def _deck(self) -> Content:
        t, turned, records = self.t, self._turned, self.trainer.training.counter
        if turned:
            seconds = t(
                "casino.deck.seconds", seconds=self._speed or int(monotonic() - self._began)
            )
            whole = len(self._cards)
            cards = f"{min(whole, turned * AT_ONCE[self._drill])} / {whole}"
            meter: Content = el("span", cards), el("span", seconds)
            shown: Content = timed_view.flash(t, self._flashes[turned - 1])
        else:
            meter = timed_view.speeds(t, self._speed)
            shown = card_markup(t, None), timed_view.trend(t, records, self._key)
        deck = el("div", shown, id="countdown-card", data_action="countdown-turn")
        how = t("casino.deck.how", system=system_name(t, self._system), held=len(self._held))
        if not self._speed:
            next_action = onward(t(f"casino.{self._drill}.turn"), "countdown-turn")
        elif turned:
            next_action = button(t("counting.timed.stop"), "countdown", self.value, kind="onward")
        else:
            next_action = onward(t("counting.timed.start"), "countdown-turn")
        return (
            el("div", meter, cls="meter"),
            baize(self.title(), deck, focus=False),
            feedback(None, t("counting.timed.keep_up" if self._speed else "casino.deck.go"), how),
            el("div", next_action, cls="answers"),
        )

    def _question(self) -> Content:
        t, question, records = self.t, self.question, self.trainer.training.counter
        tenths = {"time": self._tenths, "fastest": records.fastest.get(self._key)}
        times = {
            t(f"casino.deck.{name}"): timed_view.seconds(t, n) for name, n in tenths.items() if n
        }
        held = (card_markup(t, None if question.given is None else card) for card in self._held)
        picture = (
            questions.figures(times),
            el("div", held, cls="held"),
            timed_view.trend(t, records, self._key),
        )
        again = onward(t("drills.again"), "countdown", self.value or None)
        asked = question._replace(picture=picture)
        return questions.question_markup(t, asked, "countdown-answer", again)

    def _set_speed(self, seconds: str) -> None:
        self._speed = self.trainer.training.counter.speed = int(seconds)
        self.trainer.save()

    def _press(self, _value: str) -> None:
        if not self._turned:
            self._began = monotonic()
            self._turn_and_schedule()
        elif not self._speed:
            self._turn()

    def _turn(self) -> None:
        t, system = self.t, self._system
        if self._turned < len(self._flashes):
            self.say(
                t.listed(t.card(card) for hand in self._flashes[self._turned] for card in hand)
            )
            self._turned += 1
            self.sounds.play("deal")
            return
        self._tenths = max(1, round(10 * (monotonic() - self._began)))
        count, whole = sum(map(system.tag, self._cards)), system.per_deck
        why = t("casino.deck.why", whole=t.signed(whole), held=count_text(t, whole - count))
        self.ask(questions.running_question(t, system, count, why, self.trainer.rng), ANSWER_DELAY)

    def _tick(self) -> None:
        """Schedule the next cards. At the player's own pace, schedule the clock's next second."""
        elapsed = monotonic() - self._began
        if self._tenths:
            return
        if not self._speed:
            self.sheet.after(1_000 * (1 - elapsed % 1), self._tick)
            return
        # Catch up after a late timer, but show the cards for at least 90% of their time.
        share = self._speed / len(self._flashes)
        self.sheet.after(
            1_000 * max(share * self._turned - elapsed, 0.9 * share), self._turn_and_schedule
        )

    def _turn_and_schedule(self) -> None:
        self._turn()
        self._tick()

    def _answer(self, value: str) -> None:
        if float(value) == self.question.answer:
            self.trainer.training.counter.note_time(self._key, self._tenths)
        self.answer(self._drill, value)
