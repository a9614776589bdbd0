"""Events are frozen values, and each kind is its own."""

from itertools import combinations

import pytest

from soft17.engine import events as ev


def test_events_of_different_kinds_are_never_equal():
    kinds = ev.Event.__subclasses__() + ev.BoxEvent.__subclasses__()
    events = [kind(*[0] * len(kind.__match_args__)) for kind in kinds]
    assert len(events) > 10
    assert all(first != second for first, second in combinations(events, 2))
    assert ev.Refilled(0) != (0,)


def test_an_event_is_a_frozen_value():
    event = ev.Refilled(1_000)
    assert event == ev.Refilled(balance=1_000) != ev.Refilled(10)
    assert repr(event) == "Refilled(balance=1000)"
    with pytest.raises(AttributeError, match="frozen"):
        event.balance = 5
