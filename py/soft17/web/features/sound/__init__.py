"""The table's sounds, and a light touch to go with some."""

from soft17.web.features.sound.sound import Sound

PARTS = (Sound,)
