"""Dresses the Casino table for another game: its print, its buttons and the free stakes."""

from soft17.engine import Move, Rules, VisibleRound
from soft17.engine.bonuses import Bonus
from soft17.engine.payoff import Special
from soft17.web.features.games import view
from soft17.web.features.games.help import game_help
from soft17.web.features.games.wording import GameWording
from soft17.web.platform.dom import find, find_all, set_attribute, set_text
from soft17.web.shell.parts import Part
from soft17.web.shell.playing import Playing
from soft17.web.table.buttons import TableButtons
from soft17.web.table.commentary import is_unusual
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import el, join
from soft17.web.ui.games import move_name, pushes_on_22

RENAMED = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


class GameFelt(Part):
    table: TableState
    signals: TableSignals
    buttons: TableButtons
    playing: Playing

    def start(self) -> None:
        self._cloth = find("#cloth")
        find("#middle").insertAdjacentHTML("beforeend", view.print_place())
        find("#hands").insertAdjacentHTML("beforebegin", view.places(self.t))
        find("#bet").insertAdjacentHTML("beforeend", el("span", id="lammer"))
        self._labels = {move: find("span", self.buttons.moves[move]) for move in RENAMED}
        self._rules: Rules | None = None
        self._free = 0
        self.signals.seated.connect(self._on_seated)
        self.signals.shown.connect(lambda visible: self._draw(visible) if self._in_use else None)
        self.signals.offered.connect(lambda: self._draw(self.table.visible))
        self.playing.reword(GameWording(self.t))
        self._on_seated()

    def _on_seated(self) -> None:
        t, rules = self.t, self.table.seat.rules
        self._in_use = is_unusual(rules)
        if rules != self._rules:
            self._rules = rules
            self._cloth.toggleAttribute("data-game", self._in_use)
            find("#game-print").innerHTML = view.arcs(t, rules) if self._in_use else ""
            find("#placard").innerHTML = view.placard(t, rules) if self._in_use else ""
            for part in find_all(".help-game"):  # The help screen has a copy of the page's.
                part.innerHTML = game_help(t, rules) if self._in_use else ""
        self._draw(self.table.visible)

    def _draw(self, visible: VisibleRound | None) -> None:
        t, cloth = self.t, self._cloth
        # The names follow the cards on show, so that they give no card away.
        has_turn = visible and visible.active is not None
        position = visible.position(visible.box) if visible and has_turn else None
        for move, label in self._labels.items():
            set_text(label, move_name(t, position, move) if position else t.move(move))
            is_free = bool(position and position.is_free(move))
            self.buttons.moves[move].toggleAttribute("data-free", is_free)
        playing = visible and not self.table.betting
        free = sum(hand.free for hand in visible.own_hands) if visible and playing else 0
        if free != self._free:
            self._free = free
            find("#lammer").innerHTML = join(view.lammer(t, free))
        cloth.toggleAttribute("data-bare", visible is None)
        set_attribute(cloth, "data-ending", _ending(visible) if visible else None)


def _ending(visible: VisibleRound) -> str | None:
    if pushes_on_22(visible):
        return "22"
    specials = [hand.special for box in visible.own for hand in box.settled.values()]
    rare = any(isinstance(each, Bonus) or each is Special.CHARLIE for each in specials)
    return "bonus" if rare else None
