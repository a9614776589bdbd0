"""The table in play. The order is always: apply the move, save it, then draw it."""

from soft17.engine import Move, Position, VisibleRound
from soft17.engine import events as ev
from soft17.engine.game import NOBODY, Others
from soft17.engine.moves import RESCUE_MOVES
from soft17.engine.wagers import priced_bets
from soft17.engine.wagers.main import MAIN
from soft17.profile.endings import ending
from soft17.profile.profile import Profile
from soft17.web.platform.dom import find, root, set_attribute
from soft17.web.table import commentary, prompts
from soft17.web.table.banner import Banner
from soft17.web.table.buttons import TableButtons
from soft17.web.table.cues import Announcer, Sounds
from soft17.web.table.dock import BETTING, INSURING, PLAYING, RESCUING, Dock
from soft17.web.table.felt_view import FeltView
from soft17.web.table.mode import Mode, ScoredPlay
from soft17.web.table.pacing import FRAME, NEXT_TASK, Animation, Timeline
from soft17.web.table.scoreboard import Scoreboard
from soft17.web.table.signals import TableSignals
from soft17.web.table.spots import Spots
from soft17.web.table.state import TableState
from soft17.web.table.wording import Wording
from soft17.web.ui import Html, Texts
from soft17.web.ui.guard import Guard

BETWEEN_CARDS = 75
"""Milliseconds in which a slow phone catches up after one card's total, before the next card."""
OTHERS_CARD = 380
"""Milliseconds in which to count another player's card before the next one comes."""
OTHERS_MOVE = 160
CARD_EVENTS = (ev.HandDrew, ev.DealerDrew, ev.HoleTurned, ev.Peeked)
SHOWN_BY_RESULT = (MAIN.name, *priced_bets())
"""These wagers need no step of their own, because the round's result shows them."""


class Table:
    """Runs the felt: it passes each press to the mode, and animates the events that come back."""

    def __init__(self, t: Texts, profile: Profile, mode: Mode) -> None:
        self._t = t
        self._profile = profile
        self._guard = Guard(self._offer)
        self._timeline = Timeline(lambda: profile.settings.speed, self._offer)
        self._dock = Dock(t)
        self._cards = FeltView(t, self._timeline)
        self._banner = Banner(t)
        self._spots = Spots(t, self._timeline)
        self._scores = Scoreboard(t, self._timeline)
        self._notes: list[str] = []
        self._card_moved = False

        # Other screens and parts are given these, and never the table itself.
        self.state = TableState(profile, mode, self._timeline, self._guard)
        self.signals = TableSignals()
        self.buttons = TableButtons(self.state, self._dock, self._guard)
        self.sounds = Sounds()
        self.announcer = Announcer()

    @property
    def wording(self) -> Wording:
        return self._cards.wording

    def reword(self, wording: Wording) -> None:
        self._cards.wording = wording
        if not self._timeline.running:
            self._banner.show_result(self.state.visible, wording)
        self._offer()

    def reload(self) -> None:
        """Read everything from the store again, and show it."""
        profile = self._profile
        profile.reload()
        mode = self.state.mode
        self.sit(ScoredPlay(profile, mode.seat.rules.table) if mode.scored else mode)

    def sit(self, mode: Mode) -> None:
        self.state.mode = mode
        self.redraw()

    def redraw(self) -> None:
        """Draw the seat as it stands, with no animation."""
        self._timeline.stop()
        seat = self.state.seat
        room = seat.game.room.id
        root().setAttribute("data-table", seat.rules.table)
        set_attribute(root(), "data-room", room or None)
        find("#room-name").textContent = self._t(f"table.room.{room}") if room else ""
        played = seat.game.round
        self.state.visible = VisibleRound(played.setup, played.events) if played else None
        self.announcer.clear()
        self._notes = []
        self._banner.show_notes([])
        self._dock.set_table(seat)
        self._banner.print_rules(seat.rules)
        self._banner.show_result(self.state.visible, self.wording)
        self._cards.lay(self.state.visible)
        self._scores.show_balance(seat.game.balance)
        self._scores.show_record(seat)
        self.signals.seated.emit()
        self._offer()

    def deal(self, others: Others = NOBODY, *, sit_out: bool = False) -> None:
        if self.state.mode.before_deal():
            self._respond(self._deal(others, sit_out))

    def play(self, move: Move) -> None:
        if self.state.visible and (played := self.state.seat.game.round):
            self._respond(self._play(self.state.visible, played.position, move))

    def bet_changed(self) -> None:
        self.state.mode.save()
        self.sounds.play("chip")
        self._offer()

    def refresh(self) -> None:
        """Offer the buttons again, so that what was just added to the felt is filled in."""
        self._offer()

    def say(self, line: str) -> None:
        """Show a note on the felt until the next event replaces it."""
        self._notes = [line]
        step_down_button = (
            prompts.step_down_button(self._t, self.state.seat) if self.state.betting else None
        )
        self._banner.show_notes(self._notes, step_down_button)
        self.announcer.announce(line)

    def _respond(self, animation: Animation) -> None:
        self._guard.hold()
        self._card_moved = False
        self._timeline.play(animation)

    def _offer(self) -> None:
        """Once nothing is moving, draw the felt at rest and enable what may be pressed."""
        if self._timeline.running:
            return
        seat = self.state.seat
        legal = seat.game.legal_moves
        asking = INSURING if Move.INSURE in legal else RESCUING if legal == RESCUE_MOVES else None
        phase = asking or (PLAYING if seat.in_round else BETTING)
        if phase != self._dock.phase and (asking or self._dock.phase in (INSURING, RESCUING)):
            # Buttons that change under the finger are seen before they can be pressed.
            self._guard.hold()
        self._dock.set_phase(phase, again=self.state.visible is not None)
        self._dock.offer(self.state.mode, betting=self.state.betting, live=self.state.live)
        self._cards.label(self.state.visible)
        self._spots.show(seat, self.state.visible, betting=self.state.betting)
        self._show_notes(self.wording.prompts(seat), prompts.step_down_button(self._t, seat))
        if self.state.live:
            self.signals.offered.emit()

    def _show_notes(self, first: list[str], button: Html | None = None) -> None:
        lines = [
            *first,
            *(self.wording.notes(self.state.visible) if self.state.visible else ()),
        ]
        lines = lines[: commentary.MOST_NOTES - bool(button)]
        for line in lines:
            if line not in self._notes:
                self.announcer.announce(line)
        if lines != self._notes or button:
            self._banner.show_notes(lines, button)
        self._notes = lines

    def _deal(self, others: Others, sit_out: bool) -> Animation:
        events = self.state.mode.deal(others, sit_out=sit_out)
        played = self.state.seat.game.round
        assert played
        self.state.visible = None
        self._close_dock()
        self.signals.dealt.emit()
        self._banner.show_result(None, self.wording)
        self._show_notes([])
        sweeping = self._cards.sweep()
        # The buttons change while the last round's cards leave, and so delay no card.
        yield FRAME * 2
        self._dock.set_phase(PLAYING)
        yield max(sweeping, FRAME) if self._timeline.pace else NEXT_TASK
        visible = self.state.visible = VisibleRound(played.setup)
        self._cards.lay(visible)
        yield from self._show_all(visible, events)

    def _play(self, visible: VisibleRound, position: Position, move: Move) -> Animation:
        events = self.state.mode.play(move)
        self._close_dock()
        self.signals.moved.emit(position, move)
        yield from self._show_all(visible, events)

    def _close_dock(self) -> None:
        self._dock.offer(self.state.mode, betting=False, live=False)
        self.announcer.clear()

    def _after_card(self, pause: float) -> float:
        """Return a pause in which to see the last card. Before a press's first there is none."""
        return pause if self._card_moved else 0

    def _show_all(self, visible: VisibleRound, events: list[ev.Event]) -> Animation:
        for event in events:
            if isinstance(event, ev.BoxEvent) and event.box != visible.box.place:
                is_own = visible.boxes[event.box] in visible.own
                yield from (self._show_own_box if is_own else self._show_other)(visible, event)
                continue
            yield from self._animate_before(visible, event)
            self._card_moved |= isinstance(event, CARD_EVENTS)
            visible.apply(event)
            if isinstance(event, ev.WagerSettled) and event.settlement.wager in SHOWN_BY_RESULT:
                continue
            if isinstance(event, ev.MoveMade) and event.move is Move.SPLIT:
                yield from self._cards.split(visible)
            # At instant speed nobody sees the steps, and `_offer` draws where they end.
            if self._timeline.pace and not isinstance(event, ev.Shuffled):
                self._cards.label(visible)
                self._spots.show(self.state.seat, visible, betting=False)
            if words := self.wording.spoken(event, visible):
                self.announcer.announce(words)
            self._show_notes([])
            self.signals.shown.emit(visible)
            yield from self._animate_after(visible, event)
            yield BETWEEN_CARDS if isinstance(event, CARD_EVENTS) else self._after_card(FRAME)

    def _show_own_box(self, visible: VisibleRound, event: ev.BoxEvent) -> Animation:
        """Show an event at one of the player's boxes that is not yet, or no longer, in play."""
        has_turn = isinstance(event, ev.TurnBegan | ev.InsuranceAsked)
        yield self._after_card(OTHERS_CARD) if has_turn else 0
        visible.apply(event)
        if has_turn:
            self._cards.change_box(visible)
        if words := self.wording.spoken(event, visible):
            self.announcer.announce(words)
        self._scores.show_balance(visible.balance)
        if self._timeline.pace:
            self._spots.show(self.state.seat, visible, betting=False)
        self.signals.shown.emit(visible)
        if isinstance(event, ev.HandDrew):
            self.sounds.play("deal")
            self._card_moved = True
            yield OTHERS_CARD
        yield self._after_card(FRAME)

    def _show_other(self, visible: VisibleRound, event: ev.BoxEvent) -> Animation:
        """Show another player's card or move. Their bets and winnings are not shown."""
        visible.apply(event)
        if not isinstance(event, ev.HandDrew | ev.MoveMade):
            return
        self.signals.other_played.emit(event)
        if self._timeline.pace:
            self._spots.show(self.state.seat, visible, betting=False)
            self._show_notes([])
            self.signals.shown.emit(visible)
            if isinstance(event, ev.HandDrew):
                self.sounds.play("deal")
            yield OTHERS_CARD if isinstance(event, ev.HandDrew) else OTHERS_MOVE
            yield FRAME

    def _animate_before(self, visible: VisibleRound, event: ev.Event) -> Animation:
        """Animate what comes before an event is applied, such as a card's flight."""
        match event:
            case ev.Shuffled():
                self.sounds.play("shuffle")
                note = "table.note.reshuffle" if event.discards_only else "table.note.shuffle"
                self.say(self._t(note))
                yield from self._cards.shuffle()
            case ev.HandDrew(_, hand, card):
                self.sounds.play("deal")
                yield from self._cards.deal(hand, card)
            case ev.DealerDrew(drawn):
                yield self._after_card(220) if visible.box.finished or visible.dealer[1:] else 0
                self.sounds.play("deal")
                yield from self._cards.deal(None, drawn)
            case ev.Peeked():
                yield from self._cards.peek(visible.dealer.index(None))
            case ev.HoleTurned(card):
                yield self._after_card(160)
                self.sounds.play("flip")
                yield from self._cards.turn_hole(visible.dealer.index(None), card)
            case ev.RoundSettled():
                yield 200

    def _animate_after(self, visible: VisibleRound, event: ev.Event) -> Animation:
        """Animate what follows an event, such as the score counting up."""
        match event:
            case ev.BetPlaced() | ev.MoveMade():
                if visible.balance != self._scores.balance:
                    self.sounds.play("chip")
                self._scores.show_balance(visible.balance)
            case ev.HandFinished() if len(visible.hands) > 1:
                yield self._after_card(200)
            case ev.RoundSettled(result, balance):
                won_prize = result.prize and result.net > 0
                self.sounds.play("prize" if won_prize else ending(visible, result).tone)
                self._banner.show_result(visible, self.wording)
                self.signals.settled.emit()
                pop = ["scale(.7)", "scale(1.06)", "scale(1)"]
                self._timeline.animate(self._banner.result, 380, transform=pop, opacity=[0, 1, 1])
                self._scores.show_record(self.state.seat)
                # A slow phone cannot draw the result and new buttons in the same frame.
                yield FRAME * 2 if self._timeline.pace else NEXT_TASK
                self._dock.set_phase(BETTING, again=True)
                self._guard.hold()
                yield FRAME
                yield from self._scores.count_to(balance)
            case ev.Refilled(balance):
                self.sounds.play("chip")
                yield from self._scores.count_to(balance)
