"""The screen of the league, the places and the badges."""

from soft17.web.features.badges import view
from soft17.web.shell.awards import Awards
from soft17.web.shell.screen import Screen
from soft17.web.shell.tournaments import Tournaments
from soft17.web.ui import Content, icon


class BadgesScreen(Screen):
    name = "badges"
    place = "progress"
    picture = icon("award")
    awards: Awards
    tournaments: Tournaments

    def detail(self) -> str:
        return view.detail(self.t, self.tournaments.career, self.awards.cabinet.earned)

    def draw(self) -> Content:
        t = self.t
        return view.league(t, self.tournaments.career), view.badges(t, self.awards.cabinet.earned)
