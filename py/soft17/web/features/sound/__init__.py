"""The table's sounds and vibrations."""

from soft17.web.features.sound.sound import Sound

PARTS = (Sound,)
