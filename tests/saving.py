"""What the tests of saves share: a storage with a quota, the fixtures, and mutations of them."""

import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from soft17 import Game
from soft17.engine.wagers import priced_bets
from soft17.profile.profile import Profile
from soft17.storage.documents import VERSION
from soft17.storage.store import Store

FIXTURES = Path(__file__).parent / "fixtures"
STORED = json.loads((FIXTURES / f"storage-{VERSION}.json").read_text())
BACKUP = (FIXTURES / f"backup-{VERSION}.json").read_bytes()
STORED_1 = json.loads((FIXTURES / "storage-1.json").read_text())


class Storage:
    """Like localStorage: a write that would pass the quota fails, unless it frees room."""

    def __init__(self, texts=(), quota=10**9):
        self.texts = dict(texts)
        self.quota = quota
        self.blocked = False

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def get(self, key):
        self._enter()
        return self.texts.get(key)

    def set(self, key, text):
        self._enter()
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key + text)
        if growth > 0 and self.used + growth > self.quota:
            raise OSError("full")
        self.texts[key] = text

    def remove(self, key):
        self._enter()
        self.texts.pop(key, None)

    def keys(self):
        self._enter()
        return list(self.texts)

    def _enter(self):
        if self.blocked:
            raise OSError("blocked")


def preset(page, texts):
    """Put texts in a browser's storage when its first page opens, and never again."""
    fill = f"Object.assign(localStorage, {json.dumps(texts)})"
    page.add_init_script(
        f"if (location.host && !sessionStorage.set) {fill}, sessionStorage.set = 1"
    )


def profile_in(storage):
    return Profile(Store(storage), lambda: 1_800_000_000)


def play_round(profile, table="classic"):
    """Finish the round that waits, or else play a new one."""
    seat = profile.save.seat(table)
    if not seat.in_round:
        if room := seat.affordable_room:
            seat.enter(room.id)
        seat.side_bets = ()
        seat.bet = seat.game.room.minimum
        profile.deal(seat)
    while moves := seat.game.legal_moves:
        profile.play(seat, moves[-1])


def played(rounds=0, table="classic", waiting=None):
    """Stored texts with ungraded rounds, and perhaps a Classic round on known cards to finish."""
    profile, rng = profile_in(storage := Storage()), Random(3)
    seat = profile.save.seat(table)
    seat.game, seat.side_bets = Game(table, rng=rng), tuple(priced_bets(seat.rules))
    for _ in range(rounds):
        profile.deal(seat)
        while seat.in_round:
            profile.play(seat, rng.choice(seat.game.legal_moves))
    if waiting:
        classic = profile.save.seat("classic")
        classic.game = Game("classic", cards=waiting)
        profile.deal(classic)
    return storage.texts


def edited(path, value, data=BACKUP):
    """JSON with the value at a dotted path replaced."""
    root = parent = json.loads(data)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        parent = parent[step]
    parent[last] = value
    return json.dumps(root).encode()


ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 0.5, 10**15, 10**30, float("nan"), float("inf"), "", "\ud800", [], {}]
)


@st.composite
def mutated(draw, text):
    """JSON with one value removed, replaced or slightly changed. Near misses get furthest."""
    holder = parent = [json.loads(text)]
    key = 0
    while isinstance(value := parent[key], dict | list) and value and draw(st.integers(0, 19)) < 19:
        keys = list(value) if isinstance(value, dict) else range(len(value))
        parent, key = value, draw(st.sampled_from(keys))
    way = draw(st.integers(0, 5))
    if way == 0 and parent is not holder:
        del parent[key]
    elif way > 1 and isinstance(value, bool):
        parent[key] = not value
    elif way > 1 and isinstance(value, int | float):
        parent[key] = value + draw(st.integers(-100, 100))
    elif way > 1 and isinstance(value, str):
        parent[key] = draw(spliced(value))
    else:
        parent[key] = draw(ODD_VALUES)
    return json.dumps(holder[0])


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    new = draw(st.text('hsdprinAKj019;,-"{}[]\\\n한', max_size=2))
    return text[:start] + new + text[start + draw(st.integers(0, 2)) :]
