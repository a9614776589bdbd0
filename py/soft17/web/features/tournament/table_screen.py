"""The screen on which a tournament is played. The order is always: choose, save, then draw."""

from soft17.engine import Move
from soft17.engine.boxes import PLAYER
from soft17.tournament.career import Occasion
from soft17.tournament.game import Choice, Tournament
from soft17.tournament.rules import ROUNDS
from soft17.web.features.tournament import dock, extras, narration, podium
from soft17.web.features.tournament.cast import Cast
from soft17.web.features.tournament.devices import ArenaDevices
from soft17.web.features.tournament.felt import Pieces, felt, felt_pieces
from soft17.web.features.tournament.hints import Hints
from soft17.web.features.tournament.scene import ArenaScene, ArenaStage
from soft17.web.platform.dom import find, focus
from soft17.web.shell.awards import Awards
from soft17.web.shell.background import Urgency
from soft17.web.shell.parts import Actions, Parts
from soft17.web.shell.result_links import result_link
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.shell.tournaments import Tournaments
from soft17.web.table.cues import Sounds
from soft17.web.table.pacing import FRAME, NEXT_TASK, Animation
from soft17.web.ui import Content, el, icon
from soft17.web.ui.tournament_results import boast
from soft17.web.ui.widgets import button, empty

FIRST_BET = 100


class TournamentTableScreen(Screen):
    """Its value is the occasion whose game it shows."""

    name = "tournament-table"
    modal = True
    parts: Parts
    tournaments: Tournaments
    devices: ArenaDevices
    sounds: Sounds
    sharing: Sharing
    awards: Awards

    def open(self) -> None:
        career = self.tournaments.career
        # The browser's Forward can lead here after the saves were erased.
        self._gone = (self.value or Occasion.LEAGUE) not in career.games
        if self._gone:
            return
        self.occasion = Occasion(self.value or Occasion.LEAGUE)
        self.game: Tournament = career.games[self.occasion]
        self._sender = career.sender if self.occasion is Occasion.CHALLENGE else None
        self._cast = Cast(self.t, self.game.league)
        self._scene = ArenaScene(self.game, self.sounds.play)
        self.bet = self.game.dealt_at[-1].bets[PLAYER] if self.game.dealt_at else FIRST_BET
        """The amount on the slider."""
        self._new_badges: list[str] = []
        self._hints = Hints(self)
        self.parts.inject(self._hints)
        self._hints.warm_up()
        self.follow(self.devices.rested, self._on_rest)
        self._begin_stage()

    def close(self) -> None:
        self.devices.timeline.stop()
        self.background.limit_to(Urgency.LATER)
        super().close()

    def save(self) -> None:
        self.tournaments.save()

    def title(self) -> str:
        if self._gone or self._scene.stage is ArenaStage.PODIUM:
            daily = self.value == Occasion.DAILY
            return self.t("drills.daily.tournament" if daily else "menu.tournament.name")
        return narration.round_name(self.t, self._scene.standings.number)

    def draw(self) -> Content:
        t = self.t
        if self._gone:
            start = button(t("tournament.start.play"), "arena-again", kind="primary")
            return empty(icon("trophy"), t("tournament.gone"), start)
        scene, career = self._scene, self.tournaments.career
        if scene.stage is ArenaStage.PODIUM:
            badges = extras.badge_rows(t, self._new_badges)
            more = self._hints.podium_rows() + extras.podium_rows(t, self.occasion)
            return podium.podium(t, self._cast, career, self.occasion, badges, more)
        self._drawn_stage, self._drawn = scene.stage, self._pieces()
        return el(
            "div",
            felt(t, self._cast, scene, self._drawn),
            self._dock(),
            cls="arena",
            data_stage=scene.stage,
            data_league=self.game.league,
            data_final=not scene.standings.rounds_after,
        )

    def actions(self) -> Actions:
        again: Actions = {"arena-again": lambda _: self.sheet.open("tournament")}
        if self._gone:
            return again
        return {
            "arena-amount": lambda amount: self._set_bet(int(amount)),
            "arena-step": lambda by: self._set_bet(self.bet + int(by) * self._bets.step),
            "arena-bet": lambda _: self._choose(self.bet),
            "arena-move": lambda move: self._choose(Move(move)),
            "arena-next": lambda _: self._go_on(),
            "arena-share": self._share,
            **again,
            **self._hints.actions(),
        }

    @property
    def _waiting(self) -> bool:
        """Whether the player has seen all that has happened."""
        return not self.devices.timeline.running

    @property
    def _bets(self) -> range:
        return self._scene.standings.legal_bets(PLAYER)

    def _pieces(self) -> Pieces:
        return felt_pieces(self.t, self._cast, self._scene, self._sender, self.bet)

    def _draw_step(self) -> None:
        """Patch only what a bet or card has changed. The whole screen would cost a frame."""
        if self._scene.stage is not self._drawn_stage:
            self.redraw()
            return
        before, self._drawn = self._drawn, self._pieces()
        for name, markup in self._drawn.items():
            if markup != before[name]:
                self.sheet.patch(self, name, markup)

    def _dock(self) -> Content:
        t, scene, waiting = self.t, self._scene, self._waiting
        note = dock.note(*narration.note(t, self._cast, scene, waiting=waiting))
        choosing = waiting and scene.stage in (ArenaStage.BETTING, ArenaStage.PLAYING)
        if scene.stage is ArenaStage.BETTING:
            hint = self._hints.curve(), self._hints.spoken_bet(self.bet)
            controls = dock.bet_controls(t, self._bets, self.bet, *hint, live=waiting)
        elif scene.stage is ArenaStage.PLAYING and waiting:
            controls = dock.move_controls(t, self.game.legal_moves, self._hints.worths())
        elif scene.stage is ArenaStage.PLAYING:
            controls = dock.move_controls(t, (), {})
        else:
            controls = dock.onward_control(self._onward_label(), live=waiting)
        if choosing:
            return dock.dock(t, self._hints.note() or note, self._hints.button(), controls)
        return dock.dock(t, note, None, controls)

    def _onward_label(self) -> str:
        if self._scene.stage is ArenaStage.BUILD_UP:
            return self.t("tournament.final.begin")
        if self.game.over:
            return self.t("tournament.to_podium")
        last = self.game.standings.number == ROUNDS
        return self.t("tournament.final.title" if last else "table.next_round")

    def _set_bet(self, amount: int) -> None:
        if self._scene.stage is ArenaStage.BETTING:
            self.bet = max(self._bets[0], min(amount, self._bets[-1]))
            if find(f"#{dock.SLIDER}").value != str(self.bet):  # The slider speaks for itself.
                hinted = self._hints.spoken_bet(self.bet)
                self.say(hinted or self.t("table.say.bet", bet=self.bet))

    def _choose(self, choice: Choice) -> None:
        self.background.pause(2 * FRAME)
        events = self.game.choose(choice)
        self.save()
        self._hints.clear()
        scene = self._scene
        self._animate(scene.show(events) if isinstance(choice, Move) else scene.deal(events))

    def _go_on(self) -> None:
        scene = self._scene
        if scene.stage is ArenaStage.BUILD_UP:
            scene.stage = ArenaStage.BETTING
        else:
            scene.clear()
        self._begin_stage()
        if scene.stage is ArenaStage.PODIUM:
            self.sounds.play("prize" if self.game.won else "chip")
            focus(find("#sheet-title"))
        elif scene.stage is ArenaStage.BUILD_UP:
            self.sounds.play("shuffle")

    def _begin_stage(self) -> None:
        if self._scene.stage is ArenaStage.BETTING:
            self.bet = min(self.bet, self._bets[-1])
            self._animate(self._scene.open_betting())
        else:
            self._on_rest()

    def _animate(self, animation: Animation) -> None:
        timeline = self.devices.timeline

        def drawn() -> Animation:
            # The sheet draws the first step, as it does after any action.
            if first := next(animation, None):
                yield first if timeline.pace else NEXT_TASK
            for pause in animation:
                if timeline.pace:
                    self._draw_step()
                yield pause

        if timeline.pace:
            self.background.limit_to(Urgency.SOON)
        timeline.play(drawn())

    def _on_rest(self) -> None:
        self.background.limit_to(Urgency.LATER)
        if self._scene.stage is ArenaStage.PODIUM:
            self._new_badges += self.awards.take_unmentioned()
            self.say(podium.spoken(self.t, self._cast, self.tournaments.career, self.occasion))
        else:
            self.say(narration.spoken(self.t, self._cast, self._scene))
        self._hints.prepare()
        self.sheet.hold_answers()
        self.redraw()

    def _share(self, _value: str) -> None:
        self.sharing.share(boast(self.t, self.game, result_link(self.game)))
