"""Shows a result's picture, with the buttons that share it or its text."""

from datetime import date

from soft17.profile.profile import Profile
from soft17.tournament.career import Occasion
from soft17.tournament.daily_results import DAILY_RESULTS, Placing, date_of
from soft17.training.daily import Moment
from soft17.web.features.picture.painting import Poster, paint
from soft17.web.platform import boot
from soft17.web.platform.installing import installed_on_ios
from soft17.web.platform.sharing import File, can_share
from soft17.web.platform.web_view import in_web_view
from soft17.web.shell.parts import Actions
from soft17.web.shell.result_links import daily_link, result_link
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.shell.tournaments import Tournaments
from soft17.web.shell.trainer import Trainer
from soft17.web.ui import Content, el, icon
from soft17.web.ui.tournament_results import boast, daily_text, date_text, league_name
from soft17.web.ui.widgets import aside, button, buttons, empty


class PictureScreen(Screen):
    """Its value is the occasion of a finished tournament, or the date of a daily result."""

    name = "picture"
    modal = True
    profile: Profile
    trainer: Trainer
    tournaments: Tournaments
    sharing: Sharing

    def open(self) -> None:
        # The browser's Forward can lead here after the result has gone.
        found = self._tournament() if self.value in list(Occasion) else self._day(self.value)
        self._png = paint(self.t, found[0], boot.site()) if found else None
        if found and self._png:
            self._text = found[1]
            self._file = File("soft17-result.png", self._png.data, "image/png")

    def draw(self) -> Content:
        t = self.t
        if not (png := self._png):
            return empty(icon("image"), t("picture.gone"))
        words = self._text.rpartition("http")[0].strip()
        image = el("img", src=png.address, alt=words, width=png.width, height=png.height)
        send = icon("share"), t("picture.share")
        save = icon("download"), t("picture.save")
        text = t("picture.share_text" if can_share() else "picture.copy_text")
        ways = buttons(
            button(send if self._file.shareable else save, "share-picture", kind="primary"),
            button((icon("link"), text), "share-result-text"),
        )
        hold = aside(t("picture.hold")) if in_web_view() or installed_on_ios() else None
        return el("div", image, cls="poster"), ways, hold

    def actions(self) -> Actions:
        return {
            "share-picture": lambda _: self.sharing.share_picture(self._file),
            "share-result-text": lambda _: self.sharing.share(self._text),
        }

    def _tournament(self) -> tuple[Poster, str] | None:
        t, occasion = self.t, Occasion(self.value)
        if not (game := self.tournaments.career.games.get(occasion)) or not game.over:
            return None
        if occasion is Occasion.DAILY and (day := date_of(game)):
            return self._day(day)
        league = t("tournament.in_league", league=league_name(t, game.league))
        poster = Poster(league, (), 0, t("menu.tournament.name"), Placing.of(game), game)
        return poster, boast(t, game, result_link(game))

    def _day(self, day: str) -> tuple[Poster, str] | None:
        t, results, career = self.t, self.trainer.read(DAILY_RESULTS), self.tournaments.career
        marks, placing = results.tens.get(day, ()), results.tournaments.get(day)
        if not marks and not placing:
            return None
        game = career.daily(date.fromisoformat(day)) if placing else None
        streak = self.trainer.training.calendar.streak(day, Moment.at(self.profile.clock()))
        heading = t("drills.daily.tournament")
        poster = Poster(date_text(t, day, "long"), marks, streak, heading, placing, game)
        return poster, daily_text(t, results, day, streak, daily_link(career, day))
