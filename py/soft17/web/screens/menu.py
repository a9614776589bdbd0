"""The menu: every other screen is one tap from here."""

from soft17.web.app import App
from soft17.web.markup import Html
from soft17.web.screens.settings import language_links
from soft17.web.screens.widgets import row, rows
from soft17.web.words import icon, t


def install(app: App) -> None:
    app.actions["menu"] = lambda _: app.sheet.open("menu", t("table.menu"), _body(app))


def _body(app: App) -> list[Html]:
    def entry(picture: Html, name: str) -> Html:
        return row(picture, t(f"menu.{name}.name"), t(f"menu.{name}.detail"), name)

    casino = (entry(icon("sliders-horizontal"), "rules"), entry(icon("calculator"), "counting"))
    return [
        *([rows(casino)] if app.seat.rules.adjustable else []),
        rows(
            entry(icon("grid-3x3"), "chart"),
            entry(icon("list"), "history"),
            entry(icon("chart-line"), "statistics"),
            entry(icon("target"), "drills"),
            entry(icon("calendar-check"), "daily"),
        ),
        rows(entry(icon("settings"), "settings"), entry(icon("save"), "saves")),
        language_links(),
    ]
