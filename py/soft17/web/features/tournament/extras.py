"""Rows on the start screen and the podium that lead to other features."""

from soft17.tournament.career import Occasion
from soft17.web.ui import Content, Texts, icon
from soft17.web.ui.widgets import row


def start_rows(t: Texts) -> list[Content]:
    name, about = t("drills.daily.tournament"), t("drills.daily.tournament_about")
    return [row(icon("calendar-check"), name, about, "daily"), lessons_row(t)]


def lessons_row(t: Texts) -> Content:
    name, about = t("winning.lessons.name"), t("winning.lessons.about")
    return row(icon("graduation-cap"), name, about, "tournament-lessons")


def badge_rows(t: Texts, names: list[str]) -> list[Content]:
    news = (t("badges.new", name=t(f"badges.{name}.name")) for name in names)
    return [row(icon("award"), text, None, "badges") for text in news]


def podium_rows(t: Texts, occasion: Occasion) -> list[Content]:
    picture = row(icon("image"), t("menu.picture.name"), None, "picture", occasion)
    daily = row(icon("calendar-check"), t("menu.daily.name"), None, "daily")
    return [picture, daily] if occasion is Occasion.DAILY else [picture]
