"""The controls under the thumb: chips, Deal and the moves."""

from soft17.engine import Move
from soft17.profile.seat import Seat
from soft17.web.platform.dom import enable, find, find_all, focus, focused, has_focus, set_text
from soft17.web.platform.elements import Element
from soft17.web.table.mode import Mode
from soft17.web.ui import Texts

BETTING, INSURING, PLAYING, RESCUING = "betting", "insuring", "playing", "rescuing"


class Dock:
    def __init__(self, t: Texts) -> None:
        self._t = t
        self.moves = {move: find(f'#moves [data-value="{move}"]') for move in Move}
        self._game = find("#game")
        self._deal = find("#deal")
        self._deal_label = find("#deal-label")
        self._hint = find("#hint")
        self._review = find("#review")
        self._tools = {tool.getAttribute("data-value"): tool for tool in find_all("#tools button")}
        self._chips: list[tuple[int, Element]] = []
        self._surrenders = False
        self.phase = BETTING

    def set_table(self, seat: Seat) -> None:
        rules = seat.rules
        chips = find_all(f'#chips [data-at="{rules.table}"] [data-key]')
        self._chips = list(zip(rules.chips, chips, strict=True))
        self.moves[Move.SPLIT].hidden = rules.max_hands == 1
        self._surrenders = bool(rules.surrender)
        find("#moves").toggleAttribute("data-splits", rules.max_hands > 1)
        find("#moves").toggleAttribute("data-surrenders", self._surrenders)

    def set_phase(self, phase: str, *, again: bool = False) -> None:
        """Show one row of buttons. If that takes the focused control away, the focus follows."""
        set_text(self._deal_label, self._t("table.next_round" if again else "table.deal"))
        self._review.hidden = not again or phase != BETTING
        self.moves[Move.SURRENDER].hidden = not (self._surrenders or phase == RESCUING)
        if phase == self.phase:
            return
        self.phase = phase
        self._game.setAttribute("data-phase", phase)
        if not has_focus() or focused().closest("#chips, #controls, #spots, #boxes, #advice"):
            self.focus()

    def focus(self) -> None:
        """Focus Deal or the row of moves. A focused move would be made by the key that dealt."""
        focus(self._deal if self.phase == BETTING else find("#moves"))

    def offer(self, mode: Mode, *, betting: bool, live: bool) -> None:
        """Enable the controls that would work. Chips need only `betting`, the rest `live` too."""
        seat = mode.seat
        for move, button in self.moves.items():
            enable(button, live and move in seat.game.legal_moves)
        enable(self._deal, live and betting and not seat.deal_refusal)
        enable(self._hint, live and not betting and mode.aided)
        enable(self._review, betting and mode.aided and not seat.sat_out)
        useful = {"clear": seat.on_spot > 0, "repeat": bool(seat.last_bets)}
        for name, tool in self._tools.items():
            enable(tool, live and betting and useful.get(str(name), True))
        for value, chip in self._chips:
            if seat.rules.one_chip:
                chip.checked = value == seat.bet
                chip.disabled = not betting
            else:
                enable(chip, betting and seat.with_chip(value) <= seat.largest_bet)
