"""Copies the settings that styles depend on to attributes of the page."""

from soft17.profile.profile import Profile
from soft17.web.platform.dom import find, root
from soft17.web.shell.parts import Actions, Part


class Preferences(Part):
    profile: Profile

    def start(self) -> None:
        self.profile.settings_changed.connect(self._show)
        self.profile.reloaded.connect(self._show)
        self._show()

    def actions(self) -> Actions:
        return {
            "mute": lambda _: self.profile.change_settings(muted=not self.profile.settings.muted)
        }

    def _show(self) -> None:
        settings = self.profile.settings
        root().setAttribute("data-speed", settings.speed)
        root().toggleAttribute("data-no-keys", not settings.letter_keys)
        root().toggleAttribute("data-no-totals", settings.hide_totals)
        find("#mute").setAttribute("aria-pressed", "true" if settings.muted else "false")
