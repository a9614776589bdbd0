"""Who sits in each seat, and what the rivals say."""

from soft17.engine.boxes import PLAYER
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.reactions import Reaction
from soft17.tournament.rules import SEATS
from soft17.web.ui import Html, Texts
from soft17.web.ui.faces import Mood, face

_MOODS = {
    Reaction.CHAMPION: Mood.GLAD,
    Reaction.TOOK_LEAD: Mood.GLAD,
    Reaction.BLACKJACK: Mood.GLAD,
    Reaction.BIG_WIN: Mood.GLAD,
    Reaction.BIG_BET: Mood.CALM,
}
"""Every other reaction is a sad one."""
IN_OWN_WORDS = (Reaction.TOOK_LEAD, Reaction.BIG_WIN, Reaction.LOST_LEAD, Reaction.BIG_LOSS)
"""Each rival has a glad and a sad remark of its own for these."""


def mood_of(reaction: Reaction | None) -> Mood:
    return _MOODS.get(reaction, Mood.SAD) if reaction else Mood.CALM


class Cast:
    """The names and faces of one league's table, by seat."""

    def __init__(self, t: Texts, league: int) -> None:
        self._t = t
        self.ids = ("you", *[rival.name for rival in LEAGUES[league].rivals])
        self.names = [
            t("tournament.you") if seat == PLAYER else t(f"tournament.{self.ids[seat]}.name")
            for seat in SEATS
        ]

    def face(self, seat: int, mood: Mood = Mood.CALM) -> Html:
        return face(self.ids[seat], mood)

    def style(self, seat: int) -> str:
        return self._t(f"tournament.{self.ids[seat]}.style")

    def remark(self, seat: int, reaction: Reaction) -> str:
        if reaction in IN_OWN_WORDS:
            return self._t(f"tournament.{self.ids[seat]}.{mood_of(reaction)}")
        return self._t(f"tournament.remark.{reaction}")
