"""What stands on the felt beside the cards: the stakes, the side bets and the shoe."""

from soft17.engine import VisibleRound
from soft17.engine.wagers import priced_bets
from soft17.engine.wagers.insurance import INSURANCE
from soft17.profile.seat import Seat, total
from soft17.web.platform.dom import enable, find, set_attribute, set_text
from soft17.web.table.pacing import Timeline
from soft17.web.table.plaque import Plaque
from soft17.web.ui import Texts
from soft17.web.ui.chips import stack_markup


class Spots:
    def __init__(self, t: Texts, timeline: Timeline) -> None:
        self._t = t
        self._timeline = timeline
        self._chips = find("#bet-chips")
        self._amount = find("#bet-amount")
        self._side_bets = {name: (find(f"#{name}"), find(f"#{name} b")) for name in priced_bets()}
        """The button of each side bet, and the price on it."""
        self._plaque = Plaque(t)
        self._insurance = find("#insurance")
        self._shoe = find("#shoe")
        self._tray = find("#tray")
        self._stake = (0, "")

    def show(self, seat: Seat, visible: VisibleRound | None, *, betting: bool) -> None:
        """Show the next bet while `betting`, and otherwise the round's own stakes."""
        rules = seat.rules
        if betting or not visible:
            bet = min(seat.bet, seat.game.balance) if rules.one_chip else seat.bet
            stake = bet if rules.one_chip else total(seat.bets)
        else:
            bet, stake = visible.setup.stake, sum(hand.stake for hand in visible.own_hands)
        self._show_stake(seat, stake)
        self._show_side_bets(seat, bet, betting=betting)
        self._plaque.show(seat, visible, bet, betting=betting)
        own = visible.own if visible else ()
        undecided = [box for box in own if INSURANCE.name not in box.settlements]
        insured = sum([box.stakes.get(INSURANCE.name, 0) for box in undecided])
        set_text(self._insurance, self._t("table.insured", points=insured) if insured else "")
        self._show_shoe(seat, visible)

    def _show_stake(self, seat: Seat, stake: int) -> None:
        if self._stake == (stake, seat.rules.table):
            return
        self._stake = (stake, seat.rules.table)
        self._amount.textContent = self._t.points(stake)
        self._chips.innerHTML = stack_markup(stake, seat.rules.chips)
        drop = ["translateY(14px) scale(1.2)", "none"]
        self._timeline.animate(self._chips, 220, transform=drop, opacity=[0.4, 1])

    def _show_side_bets(self, seat: Seat, bet: int, *, betting: bool) -> None:
        for name, wager in priced_bets(seat.rules).items():
            button, price = self._side_bets[name]
            set_attribute(button, "aria-pressed", "true" if name in seat.side_bets else "false")
            enable(button, betting)
            set_text(price, self._t.points(wager.price(bet)))

    def _show_shoe(self, seat: Seat, visible: VisibleRound | None) -> None:
        if not seat.rules.penetration:
            self._shoe.setAttribute("aria-label", self._t("table.shoe"))
            self._shoe.removeAttribute("style")
            self._tray.removeAttribute("style")
            return
        shoe = seat.game.shoe
        size = len(shoe.cards)
        dealt = visible.dealt if visible else shoe.dealt
        on_felt = len(visible.cards) if visible else 0
        shares = f"--left:{1 - dealt / size:.3f};--behind-cut:{1 - shoe.cut / size:.3f}"
        set_attribute(self._shoe, "style", shares)
        self._shoe.setAttribute("aria-label", self._t("table.shoe_left", n=size - dealt))
        set_attribute(self._tray, "style", f"--discards:{(dealt - on_felt) / size:.3f}")
