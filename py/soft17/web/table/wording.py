"""All that the table says about a round."""

from soft17.engine import Hand, Move, VisibleRound
from soft17.engine import events as ev
from soft17.profile.endings import tone_of
from soft17.profile.seat import Seat
from soft17.web.table import commentary, prompts
from soft17.web.ui import Content, Texts, el
from soft17.web.ui.results import headline


class Wording:
    """It leaves out what another game's rules could make false. Their feature extends it."""

    def __init__(self, t: Texts) -> None:
        self.t = t

    def prompts(self, seat: Seat) -> list[str]:
        return prompts.prompts(self.t, seat)

    def why_not(self, seat: Seat, move: Move) -> str | None:
        return None if seat.rules.other_game else prompts.why_not(self.t, seat, move)

    def notes(self, visible: VisibleRound) -> list[str]:
        return commentary.notes(self.t, visible)

    def spoken(self, event: ev.Event, visible: VisibleRound) -> str | None:
        return commentary.spoken(self.t, event, visible)

    def headline(self, visible: VisibleRound) -> str:
        return headline(self.t, visible)

    def outcome(self, settled: ev.HandSettled) -> str:
        return self.t(f"table.outcome.{settled.outcome}")

    def stake(self, hand: Hand) -> Content:
        label = el("span", self.t("table.bet"), cls="unseen")
        return el("span", label, " ", el("b", self.t.points(hand.stake)), cls="stake")

    def tags(self, hand: Hand, settled: ev.HandSettled | None) -> Content:
        """Return a split hand's stake, and its outcome once it is settled."""
        if not settled:
            return self.stake(hand)
        net = settled.net and f" {self.t.signed(settled.net)}"
        words = self.outcome(settled), net or None
        return el("span", words, cls="outcome", data_tone=tone_of(settled.net)), self.stake(hand)
