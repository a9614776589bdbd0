"""The four places (Play, Learn, Analyse and Progress), and the tab bar that links them."""

from soft17.web.shell.parts import Parts
from soft17.web.shell.registry import ScreenRegistry
from soft17.web.shell.screen import Screen
from soft17.web.ui import Html, el, icon, plain_button
from soft17.web.ui.widgets import row

PLACES = {
    "play": icon("spade"),
    "learn": icon("graduation-cap"),
    "analyse": icon("scan-search"),
    "progress": icon("chart-line"),
}


class Place(Screen):
    """A menu screen. It lists the screens whose `place` is its name."""

    place = "table"
    parts: Parts
    registry: ScreenRegistry

    def entries(self, place: str = "") -> list[Html]:
        found = []
        for kind in self.registry.listed_at(place or self.name):
            self.parts.inject(screen := kind())
            label = self.t(f"menu.{kind.name}.name")
            if screen.listed():
                found.append(row(kind.picture, label, screen.detail(), kind.name))
        return found

    def tabs(self) -> Html:
        t, in_use = self.t, {"play", *(kind.place for kind in self.registry.kinds.values())}
        tabs = (
            plain_button(
                (picture, t(f"menu.{name}.name")),
                "place",
                name,
                aria_current="page" if name == self.name else None,
            )
            for name, picture in PLACES.items()
            if name in in_use
        )
        label = t("menu.settings.name")
        gear = plain_button(icon("settings"), "settings", aria_label=label, title=label)
        return el("nav", tabs, gear, id="places", aria_label=t("menu.places"))
