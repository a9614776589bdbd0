"""Between the hands: the printed rules, the result, and a line or two of explanation."""

from soft17.engine import PAYOUTS, Rules, VisibleRound
from soft17.profile.endings import ending
from soft17.web.platform.dom import find, set_attribute, set_text
from soft17.web.table.wording import Wording
from soft17.web.ui import Content, Texts, el, join


class Banner:
    def __init__(self, t: Texts) -> None:
        self._t = t
        self.result = find("#result")
        self._notes = find("#notes")

    def print_rules(self, rules: Rules) -> None:
        pays, per = PAYOUTS[rules.blackjack_pays]
        printed = find(f'.printed[data-at="{rules.table}"]')
        payout = "table.printed.ace_first" if rules.ace_first else "table.printed.pays"
        set_text(find(".pays", printed), self._t(payout, pays=pays, per=per))
        soft_17 = "table.printed.hits" if rules.hits_soft_17 else "table.printed.stands"
        set_text(find(".soft", printed), self._t(soft_17))

    def show_result(self, visible: VisibleRound | None, wording: Wording) -> None:
        if not visible or not (result := visible.result):
            self.result.textContent = ""
            set_attribute(self.result, "data-tone", None)
            return
        amount = self._t.signed(result.net) if result.net else "±0"
        title = el("strong", wording.headline(visible))
        self.result.innerHTML = join([title, " ", el("b", amount)])
        set_attribute(self.result, "data-tone", ending(visible, result).tone)

    def show_notes(self, lines: list[str], button: Content = None) -> None:
        self._notes.innerHTML = join([(el("p", line) for line in lines), button])
