"""Plays the game's sounds through Web Audio, and vibrates the phone."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from soft17.web.platform import boot
from soft17.web.platform.browser import JsException, document, ffi, window
from soft17.web.platform.dom import listen
from soft17.web.platform.timers import spawn

FOLDER = "sounds/"
STALE_SECONDS = 0.3
"""Drop a sound that has waited longer than this for audio to start: its card has landed."""


def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate")


def vibrate(pattern: tuple[int, ...]) -> None:
    """Vibrate for alternating on and off times, in ms. Browsers allow it only after a touch."""
    if can_vibrate() and window.navigator.userActivation.hasBeenActive:
        window.navigator.vibrate(ffi.to_js(list(pattern)))


class Audio:
    def __init__(self, enabled: Callable[[], bool]) -> None:
        self._enabled = enabled
        self._context: Any = None
        self._buffers: dict[str, Any] = {}
        self._waiting = ("", 0.0)
        if hasattr(window, "AudioContext"):
            # Making the context is slow, so it is done while the finger is still down.
            for gesture in ("pointerdown", "pointerup", "keydown"):
                listen(document, gesture, self._start_on_gesture)
            spawn(self._decode())

    def play(self, name: str, pitch: float = 1) -> None:
        if not self._enabled() or not self._context or name not in self._buffers:
            return
        # A suspended context, as during a call, would queue sounds and later play them all at once.
        if self._context.state != "running":
            self._waiting = (name, monotonic())
            return
        source = self._context.createBufferSource()
        source.buffer = self._buffers[name]
        source.playbackRate.value = pitch
        source.connect(self._context.destination)
        source.start()

    async def _decode(self) -> None:
        # An offline context needs no gesture, so the first press already has its sound.
        decoder = window.OfflineAudioContext.new(1, 1, 48_000)
        for name, address in boot.assets().items():
            # If a sound fails to load, the game goes on without it.
            with suppress(JsException):
                if name.startswith(FOLDER):
                    response = await window.fetch(address)
                    buffer = await decoder.decodeAudioData(await response.arrayBuffer())
                    self._buffers[name.removeprefix(FOLDER).partition(".")[0]] = buffer

    def _start_on_gesture(self, _gesture: object) -> None:
        """Browsers start audio only in a gesture, and Safari suspends it in the background."""
        if not self._enabled():
            return
        if self._context is None:
            self._context = window.AudioContext.new()
            listen(self._context, "statechange", self._play_waiting)
        elif self._context.state != "running":
            self._context.resume().add_done_callback(lambda resumed: resumed.exception())

    def _play_waiting(self, _event: object) -> None:
        name, since = self._waiting
        if self._context.state == "running" and monotonic() - since < STALE_SECONDS:
            self._waiting = ("", 0.0)
            self.play(name)
