"""Start-up: make the few things that all else is handed, open the address, and go."""

import time

from soft17.odds.cache import OddsCache
from soft17.profile.profile import Profile
from soft17.storage.store import Store
from soft17.web.features.loader import Features
from soft17.web.platform import boot
from soft17.web.platform.address import Address
from soft17.web.platform.dom import enable, find, find_all, first, root, table_in_view
from soft17.web.platform.intl import Intl
from soft17.web.platform.storage import LocalStorage
from soft17.web.shell.background import Background
from soft17.web.shell.controls import Controls
from soft17.web.shell.notices import StorageNotices
from soft17.web.shell.parts import Parts
from soft17.web.shell.playing import Playing
from soft17.web.shell.preferences import Preferences
from soft17.web.shell.seating import Seating
from soft17.web.table.mode import ScoredPlay
from soft17.web.table.table import Table
from soft17.web.ui import Texts


def start(cache: OddsCache | None = None) -> None:
    # Read before the saved chip replaces it: the chips can be chosen while Python loads.
    chip = first("#chips input:checked")
    t = Texts(boot.first_texts(), Intl(boot.language()))
    profile = Profile(Store(LocalStorage()), time.time)
    table = Table(t, profile, ScoredPlay(profile, root().getAttribute("data-table") or ""))
    shared = table.state, table.signals, table.buttons, table.sounds, table.announcer
    parts = Parts(t, profile, table, *shared, Background(), Address(), cache or OddsCache())
    controls = parts.get(Controls)
    for kind in (Playing, Preferences, StorageNotices):
        parts.get(kind)
    as_linked = parts.get(Seating).open_address()
    for button in find_all("[data-wakes]"):
        enable(button, True)
    pressed_deal = boot.ready()
    seat = table.state.seat
    if chip and seat.rules.one_chip and int(chip.value) != seat.bet:
        controls.act("choose-chip", chip.value)
    if pressed_deal and as_linked and table_in_view():
        find("#deal").click()
    parts.get(Features).load()
