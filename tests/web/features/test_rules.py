import pytest
from shared_cache import CACHE

from soft17 import forecast, house_edge
from soft17.engine.options import all_options
from soft17.engine.tables import CASINO
from soft17.odds.solver import outlines
from soft17.web.features.rules import state
from soft17.web.features.rules.screen import LINGER
from tools import catalogue

SMALL = {"blackjack_pays": "1:1", "decks": 1, "max_hands": 1, "surrender": False}
QUICK = "1D S17 SP1"
"""Rules that take a moment to search."""


def test_a_preset_shows_its_edge_at_once(page):
    assert page.open("?table=casino").press("rules").figure("house-edge") == "0.36%"
    with page.without_work():
        assert page.press("rules-preset", "six_to_five").figure("house-edge") == "2.00%"
    assert "playing by the chart loses about 200 of" in page.text("#rules-lead")
    assert "on a fresh shoe, the house edge would be 1.98%" in page.find("#edge-method").textContent
    assert "+1.64 vs Standard: worse for you" in page.text("#rules-foot")


@pytest.mark.slow
def test_custom_rules_are_computed_played_and_remembered(page):
    page.open("?table=casino").press("rules")
    CACHE.clear()
    with page.without_work():
        page.unfold().press("rules-pricing")
        page.switch("rule-peek", False)
        assert page.enabled("[data-change=rule-original_bets_only]")
        assert page.shown("#rules-foot progress")
        assert page.press("rules-cancel").focused.textContent == "Work it out"

        page.switch("rule-peek").switch("rule-surrender", False).choose("rule-max_hands", 1)
        assert not page.enabled("[data-change=rule-double_after_split]")
        page.choose("rule-decks", 1).choose("rule-blackjack_pays", "1:1")
        page.choose("rule-penetration", 0.5)
    exact = page.rest().figure("house-edge")
    dealt = -forecast("casino", 100, 1, 1, rules=SMALL | {"penetration": 0.5}).mean
    assert exact == f"{dealt:.2%}" != f"{house_edge('casino', SMALL):.2%}"
    assert "1 deck · 1:1" in page.press("rules-apply").text("#count")
    stored = page.stored("save")["tables"]["casino"]["rules"]
    assert stored == all_options(CASINO) | SMALL | {"penetration": 0.5}

    assert page.reload().press("rules").figure("house-edge") == exact
    with page.without_work():
        assert (
            page.unfold().choose("rule-decks", 2).choose("rule-decks", 1).figure("house-edge")
            == exact
        )


def test_they_cannot_change_during_a_round(page):
    page.open("?table=casino&cards=5S,9H,6D,KC").deal().press("rules")
    page.press("rules-preset", "european")
    assert "Finish the round" in page.text("[data-action=rules-apply]")
    assert not page.enabled("[data-action=rules-apply]")


def rules_screen(page, language="en"):
    return page.open("?table=casino", language).screen("rules")


def unfold(page, *folds):
    for fold in folds:
        page.press("rules-fold", fold)
    return page


def type_rules(page, text):
    return page.type("#rules-typed", text).key("Enter")


def note(page, name):
    return page.text(f'[id="rule-{name}-note"]')


@pytest.fixture
def idle(page):
    """The screen, with no search making headway."""
    rules_screen(page)
    with page.without_work():
        yield page


@pytest.fixture
def nothing_searched(browser):
    browser.unreachable.add("solver/outlines.json")
    CACHE.clear()


def test_macau_s_edge_is_there_at_once(idle):
    idle.press("rules-preset", "macau")
    assert idle.figure("house-edge") == "0.16%"
    assert "loses about 16 of every 10,000" in idle.text("#rules-lead")
    assert idle.find("#rules-typed").value == "6D S17 DAS ENHC OBO ES10 CSM"
    idle.press("rules-apply")
    assert idle.stored("save")["tables"]["casino"]["rules"]["surrender"] == "early_not_ace"


def test_what_needs_no_search_is_priced_before_any_begins(page, nothing_searched):
    unfold(rules_screen(page), "cards", "dealer", "moves")
    assert note(page, "hits_soft_17") == "If on: +0.19% house edge, worse for you"
    assert note(page, "insurance") == "If off: 0.00% house edge, no change"
    assert note(page, "decks-1") == "…"
    assert not page.all("#rule-decks-6-note, #rule-original_bets_only-note")


@pytest.mark.slow
def test_a_choice_moves_the_edge_by_what_it_said(page):
    unfold(type_rules(rules_screen(page), QUICK), "moves")
    for action, value in (("rule-surrender", "early"), ("rule-double_on", "10-11")):
        said = page.text(f"#{action}-{value}-note b")
        before = page.figure("house-edge")
        after = page.choose(action, value).figure("house-edge")
        said, before, after = (float(x.strip("%").replace("−", "-")) for x in (said, before, after))
        assert said and after == pytest.approx(before + said)


@pytest.mark.slow
def test_a_choice_is_priced_once_its_fold_is_open_and_the_work_can_be_stopped(
    page, monkeypatch, nothing_searched
):
    searched = []

    def search(cache, rules):
        searched.append(rules)
        yield
        return 0.01

    monkeypatch.setattr(state, "dealt_edge", search)
    assert not rules_screen(page).wait(2 * LINGER).all("#rules-pricing")
    unfold(page, "cards").press("rules-pricing").wait(2 * LINGER)
    assert not searched
    page.press("rules-pricing").wait(2 * LINGER)
    assert [rules.decks for rules in searched] == [6, 6, 4, 8, 2, 1, 6, 6, 5, 7, 3]  # Rare last.
    assert all(rules.surrender and not rules.other_game for rules in searched)
    page.unfold().wait(2 * LINGER)
    assert any(rules.other_game for rules in searched)
    assert "…" not in page.text()
    assert not page.all("#rules-pricing")


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_typed_rules_are_said_back_and_a_wrong_word_is_named(page, language):
    rules_screen(page, language)
    with page.without_work():
        type_rules(page, "8d h17 <b>")
        assert "<b>" in page.text("#rules-typed-answer")
        assert page.find("#rules-typed")["aria-invalid"] == "true"
        assert page.figure("house-edge") == "0.36%"
        type_rules(page, "8d/h17 enhc 6:5").unfold()
    assert page.find("[name=rule-decks][value='8']").checked
    assert not page.find("[data-change=rule-hole_card]").checked
    if language == "en":
        assert page.text("#rules-typed-answer") == (
            "Understood: 8 decks · Dealer hits soft 17 · Blackjack pays 6 to 5 · Split to 4 hands"
            " · No hole card · No double after a split · No surrender · Shuffled after 75%"
        )


def test_a_preset_is_lit_only_while_its_figure_is_the_one_on_show(idle):
    lit = "[data-action=rules-preset][aria-pressed=true]"
    assert type_rules(idle, "uk").attributes(lit, "data-value") == ["uk"]
    assert not type_rules(idle, "uk CSM").all(lit)


def test_the_games_lead_and_every_option_is_in_one_fold(idle):
    assert not idle.all("#sheet [data-change^=rule-]")
    shown = set(idle.unfold().attributes("#sheet [data-change^=rule-]", "data-change"))
    assert shown == {f"rule-{name}" for name in all_options(CASINO)}
    assert not unfold(idle, "cards").all("[name=rule-decks]")
    assert idle.press("side-bets").press("back").shown("[data-change=rule-peek]")


def test_an_option_that_contradicts_another_is_refused_by_its_name(idle):
    def why(name):
        assert not idle.enabled(f"[data-change=rule-{name}]")
        return idle.find(f"[data-change=rule-{name}]").parentElement.textContent

    idle.press("rules-preset", "pontoon").unfold()
    assert "Cannot go with: Original and busted bets only" in why("original_bets_only")
    assert "Cannot go with: No hole card" in why("peek")
    assert "Comes with: Bonuses on 21" in why("twenty_one_wins")
    assert idle.switch("rule-busted_bets_too", False).enabled(
        "[data-change=rule-original_bets_only]"
    )


def test_rules_are_kept_renamed_replaced_forgotten_and_brought_back(idle):
    def keep(name):
        idle.type("#rules-name", name).key("Enter")
        return [(own["name"], own["rules"]["decks"]) for own in kept()]

    def kept():
        return idle.stored("settings").get("rule_sets", [])

    assert keep(" ") == []
    assert idle.text("#rules-name-answer") == "Type a name first."
    assert keep("Home") == [("Home", 6)]
    assert keep("<i>Club") == [("<i>Club", 6)]
    idle.press("rules-preset", "double_deck")
    assert keep("Reno") == [("<i>Club", 6), ("Reno", 2)]
    idle.press("rules-preset", "eight_decks")
    assert keep("reno") == [("<i>Club", 6), ("Reno", 2)]
    assert idle.text("#rules-name-answer").startswith("You already have “Reno”.")
    assert keep("Reno") == [("<i>Club", 6), ("Reno", 8)]
    idle.press("rules-own", "<i>Club")
    assert idle.text("[data-action=rules-own][aria-pressed=true]") == "<i>Club0.36%6D S17 DAS LS"
    idle.press("rules-forget")
    assert len(kept()) == 1
    assert idle.focused.textContent == "Keep"
    assert keep(idle.find("#rules-name").value) == [("Reno", 8), ("<i>Club", 6)]


def test_play_and_keep_use_what_the_fields_show(idle):
    idle.type("#rules-typed", "8D H17").type("#rules-name", "Reno").key("Enter")
    idle.type("#rules-typed", "2D H17").type("#rules-name", "Home").press("rules-apply")
    assert idle.stored("save")["tables"]["casino"]["rules"]["decks"] == 2
    kept = idle.stored("settings")["rule_sets"]
    assert [(own["name"], own["rules"]["decks"]) for own in kept] == [("Reno", 8), ("Home", 2)]


def test_play_leaves_a_kept_set_alone_unless_its_name_was_just_typed(idle):
    idle.type("#rules-name", "Home").key("Enter").press("rules-preset", "macau")
    [kept] = idle.press("rules-apply").stored("settings")["rule_sets"]
    assert kept["rules"] == all_options(CASINO)


def test_neither_play_nor_keep_goes_past_a_field_that_cannot_be_used(idle):
    idle.press("rules-preset", "macau").type("#rules-typed", "8D XX")
    assert idle.type("#rules-name", "Reno").key("Enter").focused.id == "rules-typed"
    assert idle.press("rules-apply").focused.id == "rules-typed"
    idle.type("#rules-typed", "8D").type("#rules-name", "\u3164")
    assert idle.press("rules-apply").focused.id == "rules-name"
    assert idle.table.seat.rules == CASINO and not idle.stored("settings").get("rule_sets")


def test_rules_that_send_other_players_away_say_so_before_and_after(idle):
    idle.screen("others").choose("set-others", 4).screen("rules")
    assert not idle.type("#rules-typed", "8D").all("#rules-others")
    said = idle.type("#rules-typed", "1D").text("#rules-others")
    assert said.startswith("3 other players must leave")
    assert said in idle.press("rules-apply").toast
    assert idle.table.seat.others == 1


def test_the_name_of_the_rules_follows_them(page):
    shown = '#count [data-action="rules"] span:not(.unseen)'
    assert page.open("?screen=rules").text(shown) == "6 decks · 3:2"
    assert page.press("rules-preset", "macau").press("rules-apply").text(shown) == "Macau"
    for name in ("chart", "course"):
        assert "Casino · Macau" in page.screen(name).text()
    page.screen("rules").type("#rules-name", "<Lisboa>").key("Enter")
    assert page.text(shown) == "<Lisboa>"
    assert "Casino · <Lisboa>" in page.reload().screen("chart").text()


def test_a_depth_that_one_deck_cannot_reach_is_said_as_it_is_dealt(page):
    unfold(type_rules(rules_screen(page), "1D S17 SP1 90%"), "cards")
    assert "Shuffled after 73%" in page.text("#rules-typed-answer")
    offered = page.texts("[data-change=rule-penetration] option")
    assert offered[-1] == "73%" and len(set(offered)) == len(offered)
    page.press("rules-apply")
    assert f"{page.table.seat.game.shoe.cut / 52:.0%}" == "73%"


@pytest.mark.slow
def test_the_usual_games_choices_are_priced_with_no_sweep(page, monkeypatch):
    CACHE.clear()
    monkeypatch.delattr(outlines, "sweep_for")
    unfold(rules_screen(page), "cards").choose("rule-decks", 3)
    assert page.figure("house-edge") == "0.29%"
    assert "…" not in page.text("#fold-cards") and "+0.07%" in page.text("#rule-decks-6-note")


@pytest.mark.slow
def test_rules_are_priced_alike_without_the_outlines(page, nothing_searched):
    unfold(rules_screen(page), "cards").press("rules-pricing")
    assert page.choose("rule-decks", 3).figure("house-edge") == "0.29%"
