"""The tournament as far as it has been shown. The game itself is always further on."""

from collections.abc import Callable
from enum import StrEnum

from soft17.engine import Move, VisibleRound
from soft17.engine import events as ev
from soft17.engine.boxes import PLAYER, Box
from soft17.profile.endings import ending
from soft17.tournament.game import Tournament
from soft17.tournament.reactions import Reaction, bet_reactions, round_reactions
from soft17.tournament.rules import SEATS
from soft17.tournament.standings import Stacks, Standings
from soft17.web.table.pacing import Animation

# Milliseconds at normal speed.
BET = 450
OPENING_CARD = 190
CARD = 420
MOVE = 380
DEALER_CARD = 620
LAST_ROUND_SUSPENSE = 1.8
"""The dealer's cards come this many times more slowly in the last round."""
PAYOUT = 450


class ArenaStage(StrEnum):
    BUILD_UP = "build-up"
    BETTING = "betting"
    PLAYING = "playing"
    SETTLED = "settled"
    PODIUM = "podium"


class ArenaScene:
    """Its animations change it one bet or card at a time, and yield the pause after each."""

    def __init__(self, game: Tournament, play_sound: Callable[[str], object]) -> None:
        self.game = game
        self._play_sound = play_sound
        self.standings: Standings = game.standings
        """The round on show, with the bets that have been shown."""
        self.visible: VisibleRound | None = None
        self.turn: int | None = None
        """The seat that is betting or playing."""
        self.reactions: dict[int, Reaction] = {}
        self.called: Move | None = None
        """The move that the rival whose turn it is has just made."""
        self.unspoken: list[ev.Event | int] = []
        """What screen readers have yet to hear of: events, and the seats that have bet."""
        if game.legal_moves:
            played = game.rounds[-1]
            self.stage, self.turn = ArenaStage.PLAYING, PLAYER
            self.visible = VisibleRound(played.setup, played.events)
        else:
            self.clear()

    @property
    def rounds_settled(self) -> int:
        return self.standings.number - (self.stage is not ArenaStage.SETTLED)

    @property
    def stacks(self) -> Stacks:
        """The stacks on show. A bet stays in its stack until the round is settled."""
        return self.game.history[self.rounds_settled]

    def box(self, seat: int) -> Box | None:
        boxes = self.visible.boxes if self.visible else ()
        return next((box for box in boxes if box.owner == seat), None)

    def clear(self) -> None:
        """Sweep the felt for the next round, or for the podium."""
        self.standings = self.game.standings._replace(bets=(0,) * len(SEATS))
        self.visible, self.turn, self.reactions = None, None, {}
        last = ArenaStage.BUILD_UP if not self.standings.rounds_after else ArenaStage.BETTING
        self.stage = ArenaStage.PODIUM if self.game.over else last

    def open_betting(self) -> Animation:
        """Show the bets that come before the player's."""
        yield from self._show_bets(self.game.standings)

    def deal(self, events: list[ev.Event]) -> Animation:
        """Show the player's bet, the later bets and the round's first events."""
        index = self.standings.number - 1
        self.stage = ArenaStage.PLAYING
        yield from self._show_bets(self.game.dealt_at[index])
        self.reactions = {}
        self.visible = VisibleRound(self.game.rounds[index].setup)
        yield from self.show(events)

    def show(self, events: list[ev.Event]) -> Animation:
        visible = self.visible
        assert visible
        for event in events:
            visible.apply(event)
            self.unspoken.append(event)
            if pause := self._follow(visible, event):
                yield pause
        if visible.result:
            self.stage = ArenaStage.SETTLED
            self.reactions = round_reactions(self.game, self.standings.number)
            self._play_sound(ending(visible, visible.result).tone)
            yield PAYOUT

    def _show_bets(self, placed: Standings) -> Animation:
        while (seat := self.standings.to_bet) is not None and placed.bets[seat]:
            self.turn = seat
            if seat != PLAYER:
                yield BET
                self.unspoken.append(seat)
            self.standings = self.standings.with_bet(seat, placed.bets[seat])
            self.reactions = bet_reactions(self.standings)
            self._play_sound("chip")
        self.turn = seat
        if seat is None:
            yield BET

    def _follow(self, visible: VisibleRound, event: ev.Event) -> float:
        """Note an event that has just been applied, play its sound, and return its pause."""
        suspense = 1 if self.standings.rounds_after else LAST_ROUND_SUSPENSE
        match event:
            case ev.TurnBegan():
                self.turn, self.called = visible.boxes[event.box].owner, None
            case ev.MoveMade() if self.turn != PLAYER:
                self.called = event.move
                return MOVE
            case ev.HandDrew():
                self._play_sound("deal")
                return OPENING_CARD if self.turn is None else CARD
            case ev.DealerDrew():
                self._play_sound("deal")
                return OPENING_CARD if len(visible.dealer) <= 2 else DEALER_CARD * suspense
            case ev.HoleTurned():
                self.turn = self.called = None
                self._play_sound("flip")
                return DEALER_CARD * suspense
        return 0
