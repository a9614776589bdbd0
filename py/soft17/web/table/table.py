"""The table in play. The order is always: apply the move, save it, then draw it."""

from collections.abc import Callable
from functools import partial

from soft17.engine import Move, Position, RoundSetup, VisibleRound
from soft17.engine import events as ev
from soft17.engine.game import NOBODY, Others
from soft17.engine.wagers.insurance import INSURANCE
from soft17.profile.endings import ending
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings
from soft17.signal import Signal
from soft17.web.platform.dom import find, root, set_attribute
from soft17.web.table import commentary, prompts
from soft17.web.table.banner import Banner
from soft17.web.table.dock import BETTING, INSURING, PLAYING, Dock
from soft17.web.table.felt_view import FeltView
from soft17.web.table.mode import Mode, ScoredPlay
from soft17.web.table.pacing import FRAME, Beats, Timeline
from soft17.web.table.scoreboard import Scoreboard
from soft17.web.table.spots import Spots
from soft17.web.ui import Html, Texts, el
from soft17.web.ui.guard import Guard

OTHERS_CARD = 380
"""Time to count another player's card before the next one comes."""
OTHERS_MOVE = 160


class Table:
    def __init__(self, t: Texts, profile: Profile, mode: Mode) -> None:
        self._t = t
        self.mode = mode
        self.visible: VisibleRound | None = None
        """The round as far as it has been shown. `seat.game` may be further on."""

        self.seated: Signal[[]] = Signal()
        """The table was drawn anew: another seat, room, rules or save."""
        self.dealt: Signal[[]] = Signal()
        """A round was dealt and saved. Its cards have yet to move."""
        self.moved: Signal[[Position, Move]] = Signal()
        """A move was made from this position, and saved. Its cards have yet to move."""
        self.shown: Signal[[VisibleRound]] = Signal()
        """An event has landed on the felt."""
        self.other_played: Signal[[ev.HandDrew | ev.MoveMade]] = Signal()
        """Just before `shown`, which at instant speed waits for an event that is not theirs."""
        self.settled: Signal[[]] = Signal()
        """A round's result is on show."""
        self.offered: Signal[[]] = Signal()
        """The buttons came on, or the next bet changed."""
        self.cue: Signal[[str]] = Signal()
        """A sound is due."""

        self._profile = profile
        self._log = find("#announcer")
        self._guard = Guard(self._offer)
        self.timeline = Timeline(lambda: profile.settings.speed, self._offer)
        self.dock = Dock(t)
        self._cards = FeltView(t, self.timeline)
        self._banner = Banner(t)
        self._spots = Spots(t, self.timeline)
        self._scores = Scoreboard(t, self.timeline)
        self._notes: list[str] = []

    @property
    def seat(self) -> Seat:
        return self.mode.seat

    @property
    def live(self) -> bool:
        """The player has seen all that has happened, and a press would count."""
        return not self.timeline.running and not self._guard.holding

    @property
    def betting(self) -> bool:
        return not self.timeline.running and not self.seat.in_round

    @property
    def practising(self) -> bool:
        return not self.mode.scored

    @property
    def aids(self) -> Settings:
        """The settings, as far as the mode allows their help."""
        if self.mode.aided:
            return self._profile.settings
        return Settings(coach="off", offer_coach=False, show_count=False, check_count=False)

    def reload(self) -> None:
        """Read everything from the store again, and show it."""
        profile = self._profile
        profile.reload()
        self.sit(ScoredPlay(profile, self.seat.rules.table) if self.mode.scored else self.mode)

    def sit(self, mode: Mode) -> None:
        self.mode = mode
        self.redraw()

    def redraw(self) -> None:
        """Draw the seat as it stands, with no animation."""
        self.timeline.stop()
        seat = self.seat
        room = seat.game.room.id
        root().setAttribute("data-table", seat.rules.table)
        set_attribute(root(), "data-room", room or None)
        find("#room-name").textContent = self._t(f"table.room.{room}") if room else ""
        played = seat.game.round
        self.visible = VisibleRound(played.setup, played.events) if played else None
        self._log.textContent = ""
        self._notes = []
        self._banner.show_notes([])
        self.dock.set_table(seat)
        self._banner.print_rules(seat.rules)
        self._banner.show_result(self.visible)
        self._cards.lay(self.visible)
        self._scores.show_balance(seat.game.balance)
        self._scores.show_record(seat)
        self.seated.emit()
        self._offer()

    def deal(self, others: Others = NOBODY, *, sit_out: bool = False) -> None:
        if not self.mode.before_deal():
            return
        events = self.mode.deal(others, sit_out=sit_out)
        if played := self.seat.game.round:
            self.visible = None
            self._answer(self.dealt.emit, self._open_round(played.setup, events))

    def play(self, move: Move) -> None:
        if self.visible and (played := self.seat.game.round):
            position = played.position
            events = self.mode.play(move)
            tell = partial(self.moved.emit, position, move)
            self._answer(tell, self._show_all(self.visible, events))

    def bet_changed(self) -> None:
        self.mode.save()
        self.cue.emit("chip")
        self._offer()

    def hold(self) -> None:
        """Keep the buttons off a moment longer."""
        self._guard.hold()
        self.dock.offer(self.mode, betting=self.betting, live=False)

    def prolong_hold(self) -> None:
        """After a press that came too soon."""
        if not self.live:
            self.hold()

    def say(self, line: str) -> None:
        """Explain something, until the next thing happens."""
        self._notes = [line]
        way_out = prompts.way_out(self._t, self.seat) if self.betting else None
        self._banner.show_notes(self._notes, way_out)
        self.announce(line)

    def announce(self, text: str) -> None:
        """For screen readers."""
        self._log.insertAdjacentHTML("beforeend", el("p", text))

    def _answer(self, tell: Callable[[], object], beats: Beats) -> None:
        """The buttons answer a press in a frame of their own. All else hears of it after that."""

        def after_first_frame() -> Beats:
            yield FRAME * 2
            self.dock.offer(self.mode, betting=False, live=False)
            self._log.textContent = ""
            tell()
            yield FRAME
            yield from beats

        self._guard.hold()
        self.dock.switch_off()
        self.timeline.play(after_first_frame())

    def _offer(self) -> None:
        if self.timeline.running:
            return
        seat = self.seat
        insuring = Move.INSURE in seat.game.legal_moves
        phase = INSURING if insuring else PLAYING if seat.in_round else BETTING
        if phase != self.dock.phase and INSURING in (phase, self.dock.phase):
            # Buttons that change under the finger are seen before they can be pressed.
            self._guard.hold()
        self.dock.set_phase(phase, again=self.visible is not None)
        self.dock.offer(self.mode, betting=self.betting, live=self.live)
        self._cards.label(self.visible)
        self._spots.show(seat, self.visible, betting=self.betting)
        self._show_notes(prompts.prompts(self._t, seat), prompts.way_out(self._t, seat))
        if self.live:
            self.offered.emit()

    def _show_notes(self, first: list[str], button: Html | None = None) -> None:
        lines = [*first, *(commentary.notes(self._t, self.visible) if self.visible else ())]
        lines = lines[: commentary.MOST_NOTES - bool(button)]
        for line in lines:
            if line not in self._notes:
                self.announce(line)
        if lines != self._notes or button:
            self._banner.show_notes(lines, button)
        self._notes = lines

    def _open_round(self, setup: RoundSetup, events: list[ev.Event]) -> Beats:
        self._banner.show_result(None)
        self._show_notes([])
        yield FRAME
        self.dock.set_phase(PLAYING)
        yield FRAME * 2
        visible = VisibleRound(setup)
        yield from self._cards.sweep(visible)
        self.visible = visible
        yield from self._show_all(visible, events)

    def _show_all(self, visible: VisibleRound, events: list[ev.Event]) -> Beats:
        for event in events:
            if isinstance(event, ev.BoxEvent) and event.box != visible.box.place:
                yield from self._show_other(visible, event)
                continue
            yield from self._approach(visible, event)
            visible.apply(event)
            if isinstance(event, ev.WagerSettled) and event.settlement.wager != INSURANCE.name:
                continue  # The round's result shows it.
            if isinstance(event, ev.MoveMade) and event.move is Move.SPLIT:
                yield from self._cards.split(visible)
            # At instant speed nobody sees the steps, and `_offer` draws where they end.
            if self.timeline.pace and not isinstance(event, ev.Shuffled):
                self._cards.label(visible)
                self._spots.show(self.seat, visible, betting=False)
            if words := commentary.spoken(self._t, event, visible):
                self.announce(words)
            self._show_notes([])
            self.shown.emit(visible)
            yield from self._linger(visible, event)
            # One card's landing and the next one's start are too much for one slow frame.
            yield FRAME

    def _show_other(self, visible: VisibleRound, event: ev.BoxEvent) -> Beats:
        """Show another player's card or move. Their bets and winnings are not shown."""
        visible.apply(event)
        if not isinstance(event, ev.HandDrew | ev.MoveMade):
            return
        self.other_played.emit(event)
        if self.timeline.pace:
            self._spots.show(self.seat, visible, betting=False)
            self._show_notes([])
            self.shown.emit(visible)
            if isinstance(event, ev.HandDrew):
                self.cue.emit("deal")
            yield OTHERS_CARD if isinstance(event, ev.HandDrew) else OTHERS_MOVE
            yield FRAME

    def _approach(self, visible: VisibleRound, event: ev.Event) -> Beats:
        """The movement that comes before an event counts."""
        match event:
            case ev.Shuffled():
                self.cue.emit("shuffle")
                note = "table.note.reshuffle" if event.discards_only else "table.note.shuffle"
                self.say(self._t(note))
                yield from self._cards.shuffle()
            case ev.HandDrew(_, hand, card):
                self.cue.emit("deal")
                yield from self._cards.deal(hand, card)
            case ev.DealerDrew(drawn):
                yield 220 if visible.box.finished or len(visible.dealer) > 1 else 0
                self.cue.emit("deal")
                yield from self._cards.deal(None, drawn)
            case ev.Peeked():
                yield from self._cards.peek(visible.dealer.index(None))
            case ev.HoleTurned(card):
                yield 160
                self.cue.emit("flip")
                yield from self._cards.turn_hole(visible.dealer.index(None), card)
            case ev.RoundSettled():
                yield 200

    def _linger(self, visible: VisibleRound, event: ev.Event) -> Beats:
        """What follows once it does."""
        match event:
            case ev.BetPlaced() | ev.MoveMade():
                if visible.balance != self._scores.balance:
                    self.cue.emit("chip")
                self._scores.show_balance(visible.balance)
            case ev.HandFinished() if len(visible.hands) > 1:
                yield 200
            case ev.RoundSettled(result, balance):
                self.cue.emit(
                    "prize" if result.prize and result.net > 0 else ending(visible, result).tone
                )
                self._banner.show_result(visible)
                self.settled.emit()
                pop = ["scale(.7)", "scale(1.06)", "scale(1)"]
                self.timeline.animate(self._banner.result, 380, transform=pop, opacity=[0, 1, 1])
                self._scores.show_record(self.seat)
                # The result and a new row of buttons are too much for one slow frame.
                yield FRAME * 2
                self.dock.set_phase(BETTING, again=True)
                self._guard.hold()
                yield FRAME
                yield from self._scores.count_to(balance)
            case ev.Refilled(balance):
                self.cue.emit("chip")
                yield from self._scores.count_to(balance)
