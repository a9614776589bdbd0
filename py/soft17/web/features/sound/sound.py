"""Plays each sound that the table asks for, and vibrates for some."""

from random import uniform

from soft17.profile.profile import Profile
from soft17.web.platform.audio import Audio, vibrate
from soft17.web.shell.parts import Part
from soft17.web.table.cues import Sounds
from soft17.web.table.state import TableState

REPEATED = ("deal", "flip", "chip")
"""These sounds play often, so their pitch varies slightly each time."""
VIBRATIONS = {"chip": (8,), "win": (18,), "blackjack": (18, 60, 18), "prize": (30, 60, 30, 60, 60)}
"""Vibration patterns, in milliseconds on and off. A loss does not vibrate."""


class Sound(Part):
    profile: Profile
    table: TableState
    sounds: Sounds

    def start(self) -> None:
        self._audio = Audio(lambda: not self.profile.settings.muted)
        self.sounds.requested.connect(self._play)

    def _play(self, name: str) -> None:
        if self.profile.settings.haptics and name in VIBRATIONS:
            vibrate(VIBRATIONS[name])
        # At instant speed, all the sounds of a deal would play at once.
        if name not in ("deal", "flip") or self.table.pace:
            self._audio.play(name, uniform(0.93, 1.07) if name in REPEATED else 1)
