"""Named rule sets, and rules in saves, history lines and links."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_rules import casino_rules
from saving import Storage, profile_in

from soft17 import Game
from soft17.backup import file as backup
from soft17.engine import CASINO, RoundLog
from soft17.engine.tables import PRESETS, table_rules
from soft17.odds.search import finish
from soft17.profile.links import practice_query, practice_seat
from soft17.profile.rule_sets import MOST_RULE_SETS, RuleSetError, with_set
from soft17.profile.settings import SETTINGS
from soft17.storage.fields import Fault, SaveError

MACAU = table_rules("casino", PRESETS["macau"])


def test_sets_last_through_a_reload_and_a_backup_and_go_with_an_erasure():
    profile = profile_in(storage := Storage())
    kept = with_set(with_set((), " 威尼斯人\n <b> ", MACAU), "Home", CASINO)
    profile.change_settings(rule_sets=kept)
    assert profile_in(storage).settings.rule_sets == (("威尼斯人 <b>", MACAU), ("Home", CASINO))
    file = backup.snapshot(profile.store, 0).file()
    profile.store.erase()
    assert profile_in(storage).settings.rule_sets == ()
    profile.store.replace(finish(backup.read(file)).texts())
    assert profile_in(storage).settings.rule_sets == kept


def test_a_name_that_is_taken_is_replaced_even_when_the_list_is_full():
    kept = ()
    for number in range(MOST_RULE_SETS):
        kept = with_set(kept, f"Table {number}", CASINO)
    assert with_set(kept, "Table 1", MACAU) == (kept[0], ("Table 1", MACAU), *kept[2:])
    for name, cause in (("Another", "too_many"), (" ", "no_name"), ("x" * 31, "long_name")):
        with pytest.raises(RuleSetError, match=cause):
            with_set(kept, name, MACAU)


@pytest.mark.parametrize("name", ["RENO", "reno", "Re\u200bno", "Reno \u3164", "\u202eReno"])
def test_a_name_that_only_looks_like_a_kept_one_replaces_nothing(name):
    with pytest.raises(RuleSetError, match="similar") as raised:
        with_set(with_set((), "Reno", CASINO), name, MACAU)
    assert raised.value.taken == "Reno"


@pytest.mark.parametrize("blank", "\u200b\u200d\u2060\ufeff\u00ad\u3164\u115f\u2800\ufe0f\x00")
def test_a_name_must_be_visible_but_an_old_one_still_opens(blank):
    with pytest.raises(RuleSetError, match="no_name"):
        with_set((), f"{blank} {blank}", CASINO)
    assert with_set((), f"🎰{blank}", CASINO)[0].name == f"🎰{blank}"
    assert SETTINGS.load({"version": 2, "rule_sets": [{"name": blank}]}).rule_sets[0].name == blank


@pytest.mark.parametrize(
    ("sets", "fault"),
    [
        ("Home", Fault.IMPOSSIBLE),
        (["Home"], Fault.IMPOSSIBLE),
        ([{"name": ""}], Fault.IMPOSSIBLE),
        ([{"name": "a"}, {"name": "A"}], Fault.IMPOSSIBLE),
        ([{"name": str(number)} for number in range(13)], Fault.IMPOSSIBLE),
        ([{"name": "a", "rules": {"hole_card": False, "peek": True}}], Fault.IMPOSSIBLE),
        ([{"name": "a", "rules": {"redouble": True}}], Fault.NEWER),
    ],
)
def test_sets_that_cannot_have_been_kept_are_refused(sets, fault):
    with pytest.raises(SaveError, match="rule_sets") as error:
        SETTINGS.load({"version": 2, "rule_sets": sets})
    assert error.value.fault is fault


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(casino_rules, st.sampled_from([{}, {"penetration": 0.525}]), st.randoms())
def test_any_rules_come_back_from_a_save_a_history_line_and_a_link(options, depth, rng):
    profile = profile_in(storage := Storage())
    seat = profile.save.seat("casino")
    seat.game = Game("casino", rules=options | depth, rng=rng)
    profile.deal(seat)
    while seat.in_round:
        assert profile_in(storage).save.seat("casino").game.round.events == seat.game.round.events
        profile.play(seat, rng.choice(seat.game.legal_moves))
    log = RoundLog.of(seat.game.round)
    assert profile_in(storage).history.get(1).log == log
    assert practice_seat(practice_query(log), "casino").rules == seat.rules
