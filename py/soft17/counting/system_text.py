"""A counting system as text: a built-in's name or ten tags, and perhaps a starting count."""

import re
from collections.abc import Sequence

from soft17.counting.checks import PlanError, shown
from soft17.counting.systems import OWN, SYSTEMS, System
from soft17.engine import VALUES
from soft17.engine.reading.text import plain
from soft17.profile.counter import HIGHEST_COUNT, HIGHEST_TAG, in_halves

NAMES = {
    "hi_lo": "Hi-Lo",
    "ko": "KO",
    "red_seven": "Red Seven",
    "hi_opt_1": "Hi-Opt I",
    "hi_opt_2": "Hi-Opt II",
    "omega_2": "Omega II",
    "zen": "Zen",
    "wong_halves": "Wong Halves",
}
_ALSO_CALLED = {
    "hi_lo": "highlow hilow plusminus",
    "ko": "knockout",
    "red_seven": "red7",
    "hi_opt_1": "hiopt",
    "omega_2": "omega",
    "wong_halves": "halves",
}
_NUMBER = r"[+-]?(?:\d{1,4}(?:\.\d{0,4})?|\.\d{1,4})"
_START = r"[ ,;]*(?:\b(?:from|start|irc)|@)[ =:]*"

TypedSystem = System | str | Sequence[float]


def read_system(typed: TypedSystem) -> System:
    """Parse a name as people type it, or ten tags from the ace to the ten.

    Either may end in a starting count.

    >>> read_system("Hi-Opt II").id, read_system("-1 1 1 1 1 1 1 0 0 -1 from -20").initial(6)
    ('hi_opt_2', -20)
    """
    if isinstance(typed, System):
        return typed
    if isinstance(typed, list | tuple):
        return own_system(typed)
    text, *start = re.split(_START, plain(typed, "system").lower())
    if len(start) > 1:
        raise PlanError("system", "start", "has two starting counts", HIGHEST_COUNT)
    if re.match(r"[\[(]? ?[-+.\d½]", text):
        system = own_system([_number(word) for word in re.findall(r"[^\[\](),; ]+", text)])
    else:
        system = _named(text)
    return _starting(system, _number(start[0])) if start else system


def own_system(tags: Sequence[object], start: object = None) -> System:
    """Check a player's tags. By default their count starts so that a whole shoe ends on 0."""
    if len(tags) != len(VALUES):
        problem = f"needs ten tags, from the ace to the ten, not {len(tags)}"
        raise PlanError("system", "ten_tags", problem)
    for tag in tags:
        if not in_halves(tag, HIGHEST_TAG):
            problem = f"tags must be in halves from -{HIGHEST_TAG} to {HIGHEST_TAG}"
            raise PlanError("system", "halves", f"{problem}, not {shown(tag)}", HIGHEST_TAG)
    if len(set(tags)) == 1:
        raise PlanError("system", "same_tags", "has ten equal tags, which tell no cards apart")
    system = System(OWN, tuple(tag for tag in tags if isinstance(tag, int | float)))
    return system if start is None else _starting(system, start)


def read_start(text: str) -> object:
    """Parse a starting count for `own_system`, which checks it. An empty text is None."""
    return _number(word) if (word := plain(text, "system")) else None


def write_system(system: System) -> str:
    """Return text that `read_system` reads back."""
    name = NAMES.get(system.id) or " ".join(f"{tag:g}" for tag in system.tags)
    return name if system.start is None else f"{name} from {system.start:g}"


def _named(text: str) -> System:
    word = re.sub(r"[^a-z\d]|count$|system$", "", text.replace("ⅱ", "2").replace("ⅰ", "1"))
    for name, system in SYSTEMS.items():
        spelled = (re.sub(r"[^a-z\d]", "", one.lower()) for one in (name, NAMES[name]))
        if word in (*spelled, *_ALSO_CALLED.get(name, "").split()):
            return system
    problem = f"must be ten tags or one of {', '.join(NAMES.values())}, not {shown(text)}"
    raise PlanError("system", "unknown_system", problem)


def _starting(system: System, start: object) -> System:
    if not (in_halves(start, HIGHEST_COUNT) and isinstance(start, int | float)):
        problem = f"must start on a count in halves from -{HIGHEST_COUNT} to {HIGHEST_COUNT}"
        raise PlanError("system", "start", f"{problem}, not {shown(start)}", HIGHEST_COUNT)
    return system._replace(start=start)


def _number(word: str) -> object:
    """Return the word itself if it is no number, for the error to quote."""
    spelled = re.sub(r"(?:½|(?<!\d)1/2)$", ".5", word)
    if not re.fullmatch(_NUMBER, spelled):
        return word
    return int(number) if (number := float(spelled)).is_integer() else number
