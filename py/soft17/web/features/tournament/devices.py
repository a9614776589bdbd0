"""The felt's timer and listeners. The browser never frees these, so all visits share them."""

from soft17.profile.profile import Profile
from soft17.signal import Signal
from soft17.web.features.tournament.dock import CONFIRM, SLIDER
from soft17.web.platform.dom import find, listen
from soft17.web.platform.elements import DomEvent
from soft17.web.shell.background import Background
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Part
from soft17.web.shell.playing import TAP
from soft17.web.table.pacing import Timeline


class ArenaDevices(Part):
    profile: Profile
    controls: Controls
    background: Background

    def start(self) -> None:
        self.rested: Signal[[]] = Signal()
        """An animation has ended."""
        self.timeline = Timeline(lambda: self.profile.settings.speed, self.rested.emit)
        listen(find("#sheet-body"), "input", self._on_slide)
        listen(find("#sheet-body"), "keydown", self._on_key)
        listen(find("#sheet-body"), "pointerdown", self._on_touch)

    def _on_touch(self, event: DomEvent) -> None:
        if event.target.closest("#arena-dock [data-answer]"):
            self.background.pause(TAP)

    def _on_slide(self, event: DomEvent) -> None:
        """Follow the thumb, since a slider reports a change only when it is let go."""
        if event.target.id == SLIDER:
            self.controls.act("arena-amount", event.target.value)

    def _on_key(self, event: DomEvent) -> None:
        if event.target.id == SLIDER and event.key == "Enter" and not event.repeat:
            event.preventDefault()
            event.stopPropagation()
            find(f"#{CONFIRM}").click()
