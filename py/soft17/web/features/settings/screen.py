"""The settings screen."""

from soft17.profile.profile import Profile
from soft17.web.features.settings import view
from soft17.web.platform.audio import can_vibrate
from soft17.web.platform.dom import find_all
from soft17.web.shell.parts import Actions
from soft17.web.shell.places import Place
from soft17.web.table.state import TableState
from soft17.web.ui import Content, Html, el
from soft17.web.ui.widgets import part, rows


class SettingsScreen(Place):
    name = "settings"
    profile: Profile
    table: TableState

    def draw(self) -> Content:
        t, settings = self.t, self.profile.settings
        # Reuse the page's language links, because the loader keeps their query strings up to date.
        links = (Html(link.outerHTML) for link in find_all("#languages a"))
        languages = el("div", links, cls="segments", role="group", aria_label=t("table.language"))
        choices = view.choices(t, settings, self.table.seat.rules, vibrates=can_vibrate())
        return rows(self.entries()), choices, part(t("table.language"), languages)

    def actions(self) -> Actions:
        choose = self.profile.change_settings
        return {
            "set-speed": lambda value: choose(speed=value),
            "set-coach": lambda value: choose(coach=value, offer_coach=False),
            "set-standard": lambda value: choose(standard=value),
            "set-sound": lambda on: choose(muted=not on),
            "set-haptics": lambda on: choose(haptics=bool(on)),
            "set-keys": lambda on: choose(letter_keys=bool(on)),
            "hide-totals": lambda on: choose(hide_totals=bool(on)),
        }
