"""The tournament on the page: its start, its felt, its podium and its links."""

import json

import pytest
from entrants import finished, flat

from soft17.engine import Move
from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import play_out
from soft17.tournament.links import read_code, write_code
from soft17.tournament.saved import CAREER
from soft17.web.features.tournament import finale
from soft17.web.features.tournament.cast import Cast
from soft17.web.features.tournament.devices import ArenaDevices
from soft17.web.features.tournament_offer.offer import AFTER_ROUNDS
from soft17.web.shell.sheet import Sheet
from soft17.web.shell.tournaments import Tournaments
from soft17.web.ui import Texts
from tests.web.arena import choose, go_on, last_bet, play, result_link, stored
from tests.web.harness.page import Page
from tools import catalogue

SEED_0 = "?screen=tournament&seed=0"
"""In its first round Ada bets first, and doubles. The player holds 7, 7 against a 5."""
WON = finished(0, 0, flat(500))
"""The player ends on 1,000, level with Ada."""
HINTED = finished(0)
OFFER = '[data-notice="tournament"]'


def game_of(page, occasion=Occasion.CHALLENGE):
    return page.part(Tournaments).career.games[occasion]


def stacks(page):
    seats = (page.text(f"#arena-seat-{seat} > .arena-plate:first-child b") for seat in range(4))
    return tuple(int(chips.replace(",", "")) for chips in seats)


def bets(page):
    return [page.text(f"#arena-seat-{seat} .arena-stake") for seat in range(4)]


def test_play_leads_to_the_rivals_and_a_first_bet(page):
    page.open().press("lobby").press("tournament")
    assert [text.split()[0] for text in page.texts(".arena-cast li")] == ["Pip", "Rex", "Ada"]
    assert page.attributes(".leagues button", "aria-disabled") == [None, *["true"] * 4]
    page.press("arena-start")
    assert page.text("#sheet-title") == "Round 1 of 10"
    assert stacks(page) == (1_000,) * 4
    assert page.enabled("#arena-confirm")


def test_bets_are_placed_in_turn_and_read_out(page):
    page.open(SEED_0).press("arena-accept")
    assert bets(page) == ["", "", "", "Bet 50"]
    assert "Ada bets 50." in page.text("#sheet-voice")
    choose(page, 140)
    assert bets(page) == ["Bet 140", "Bet 20", "Bet 500", "Bet 100"]
    assert page.text("#sheet-voice").startswith(
        "Pip bets 20. Rex bets 500. Ada: 21, with 100 at stake."
    )
    page.key("s")
    assert "Rex +750, now 1,750." in page.text("#sheet-voice")
    assert page.text("#arena-seat-2 .arena-bubble") == "Boom!"


def test_the_bet_follows_the_slider_the_steppers_and_the_keys(page):
    page.open(SEED_0).press("arena-accept")
    slider = page.find("#arena-slider")
    slider.value = "250"
    page.do(lambda: slider.fire("input"))
    assert page.text("#arena-confirm").startswith("Bet 250")
    assert sum(map(int, page.attributes("#arena-seat-0 .arena-spot .chip", "data-chip"))) == 250
    for key, bet in (("ArrowRight", 260), ("ArrowUp", 500), ("ArrowRight", 500), ("ArrowDown", 10)):
        assert page.key(key).find("#arena-slider")["value"] == str(bet)
    page.type("#arena-slider", "70").key("Enter")
    assert game_of(page).choices == [70]


def test_nothing_shows_ahead_of_its_card(page):
    page.open(SEED_0, settings={"speed": "normal"}).press("arena-accept")
    choose(page, 140).wait(20_000)
    dealer = []
    with page.frozen():
        page.press("arena-move", "stand")
        assert read_code(page.stored("tournament")["games"]["challenge"]).stacks[0] == 860
        assert not page.all("#arena-dock .answers [aria-disabled=false]")
        while not page.all("#arena-felt [data-tone]"):
            assert stacks(page) == (1_000,) * 4
            assert page.text("#sheet-title") == "Round 1 of 10"
            assert not page.all("#arena-dock [data-answer]")
            dealer.append(len(page.cards("#arena-dealer")))
            assert page.step(5_000)
    assert list(dict.fromkeys(dealer)) == [*range(1, len(page.cards("#arena-dealer")) + 1)]
    assert stacks(page) == game_of(page).stacks


def test_each_step_of_a_round_shows_what_a_whole_drawing_would(page):
    page.open(SEED_0, settings={"speed": "normal"}).press("arena-accept").wait(20_000)
    seen = set()
    for press in [("arena-bet",), ("arena-move", "stand"), ("arena-next",)]:
        with page.frozen():
            page.press(*press)
            while page.part(ArenaDevices).timeline.running:
                patched = str(page.find(".arena").tag)
                page.do(page.part(Sheet).screens[-1].redraw)
                assert str(page.find(".arena").tag) == patched
                seen.add(patched)
                page.step(5_000)
        page.wait(20_000)
    assert len(seen) > 15


def test_it_resumes_after_a_reload_and_after_leaving(page):
    choose(page.open(SEED_0).press("arena-accept"), 140)
    felt = page.text("#arena-felt"), page.cards("#arena-felt")
    assert (page.reload().text("#arena-felt"), page.cards("#arena-felt")) == felt
    page.press("close-sheet").deal().finish().press("lobby").press("tournament")
    page.press("tournament-table", "challenge")
    assert (page.text("#arena-felt"), page.cards("#arena-felt")) == felt


def test_it_touches_nothing_else_that_is_stored(page):
    page.open().deal().finish().screen("tournament", json.dumps({"seed": "0"}))
    before = dict(page.browser.storage)
    play(page.press("arena-accept"), WON.choices[:5])
    changed = {key for key, text in page.browser.storage.items() if before.get(key) != text}
    assert changed == {"soft17:tournament", "soft17:spare:tournament"}


def test_the_table_still_deals_for_a_player_with_a_saved_tournament(page):
    page.open("?cards=10S,9H,10D,7C", storage=stored(WON, 3))
    assert page.deal().cards("#hands") == ["10S", "10D"]


def test_a_tab_that_takes_over_goes_on_from_the_other_tabs_bet(page):
    page.open(SEED_0).press("arena-accept")
    other = Page(page.browser).open("?screen=tournament").press("tournament-table", "challenge")
    choose(other, 140)
    page.press("take-over").press("lobby").press("tournament")
    page.press("tournament-table", "challenge").press("arena-move", "stand")
    assert game_of(page).choices == [140, Move.STAND]


def test_the_last_round_has_a_build_up_and_a_win_promotes(page):
    page.open("?screen=tournament", storage=stored(WON, last_bet(WON))).press("arena-start")
    assert page.texts("#build-up li") == [
        "You Must defend a lead of 450 1,500",
        "Ada Must gain 450 on you 1,050",
        "Pip Must gain 560 on you 940",
        "Rex Must gain 1,070 on you 430",
    ]
    go_on(play(page, WON.choices[last_bet(WON) :]))
    assert page.text(".podium h3") == "You share first place!"
    assert page.texts(".podium li strong") == ["1st", "1st", "3rd", "4th"]
    assert page.text(".promotion") == "Promoted to the Silver league!"
    assert page.texts(".podium tbody td:nth-child(2)") == [f"{s[0]:,}" for s in WON.history[1:]]
    assert page.press("arena-again").text('.leagues [aria-pressed="true"]') == "Silver"
    page.press("arena-league", 0).press("arena-start")
    assert game_of(page, Occasion.LEAGUE).log[1:3] == (0, ())


def test_a_player_who_goes_out_sees_that_round_and_then_the_final_places(page):
    lost = finished(1, 0, flat(500))
    play(page.open("?screen=tournament&seed=1").press("arena-accept"), lost.choices)
    assert stacks(page) == lost.history[2]
    assert "You are out" in page.text("#arena-note")
    assert "You went out in round 2." in go_on(page).text(".podium-stage")
    assert page.texts(".podium li b") == ["2,000", "1,025", "1,025", "0"]


@pytest.mark.slow
@pytest.mark.parametrize("league", [0, 4])
def test_the_outlook_is_borne_out_whenever_no_stake_changes(page, league):
    t, said = page.open(SEED_0).part(Texts), set()
    for seed in range(40):
        whole = finished(seed, league, flat(150))
        game = whole.log._replace(choices=whole.log.choices[: last_bet(whole) + 1]).replay()
        if game.over or game.standings.rounds_after:
            continue
        visible = game.rounds[-1].visible
        line = finale.outlook(t, Cast(t, league), game.stacks, visible)
        staked = [(dict(box.stakes), finale.reach(box)) for box in visible.boxes]
        play_out(game, lambda _: Move.STAND)
        unchanged = [box.stakes == was for box, (was, _) in zip(visible.boxes, staked, strict=True)]
        if all(unchanged):
            for box, (_, (least, most)) in zip(visible.boxes, staked, strict=True):
                assert least <= box.hands_net <= most
            claims = {
                "even with a loss": game.won,
                "and first place": game.won or visible.result.net <= 0,
                "still behind": not game.won,
            }
            said |= {claim for claim in claims if claim in line}
            assert all(holds for claim, holds in claims.items() if claim in line), seed
    assert said


def test_a_shared_result_invites_a_friend_to_the_same_cards(page):
    sender = finished(1, 0, flat(500))
    sender.hinted = {0, 1}
    go_on(play(page.open(result_link(sender)).press("arena-accept"), [10]))
    assert game_of(page).rounds[0].cards[:10] == sender.rounds[0].cards[:10]
    assert page.text("#arena-friend") == "Friend 1,000"
    while game_of(page).legal_moves:
        page.key("s")
    assert page.text("#arena-friend") == "Friend 500"


def test_the_podium_compares_with_the_friend_and_shares_a_link_that_replays(page):
    career = Career()
    career.enter_challenge(0, 0, HINTED)
    career.games[Occasion.CHALLENGE] = WON
    page.open(result_link(HINTED), storage={"soft17:tournament": json.dumps(CAREER.dump(career))})
    theirs = f"4th with 50 chips and {len(HINTED.hinted)} hints"
    assert theirs in page.text(".invitation")
    page.press("arena-accept")
    assert page.text(".duel h3") == "You beat your friend by 950"
    assert page.texts(".duel dd") == ["1st with 1,000 chips", theirs]
    assert (len(page.all(".podium polyline")), page.all(".promotion")) == (5, [])
    page.press("arena-share")
    assert page.browser.clipboard.endswith(result_link(WON))


def test_another_link_warns_before_it_replaces_an_unfinished_challenge(page):
    choose(page.open(SEED_0).press("arena-accept"), 140)
    page.open("?screen=tournament&seed=5&league=gold")
    assert "replaces it" in page.text(".arena-warning")
    assert game_of(page).choices == [140]
    page.press("arena-accept")
    assert game_of(page).log[:3] == (5, 2, ())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (f"result={write_code(WON.log)[:-9]}", "cut short"),
        (f"result=1{write_code(WON.log)}", "damaged"),
        ("result=<b>", "damaged"),
        (f"result={write_code(WON.log._replace(choices=(50,)))}", "whole tournament"),
        ("seed=-1", "4,294,967,295"),
        ("league=gold", "needs a seed"),
        ("seed=1&league=tin", "bronze, silver"),
    ],
)
def test_a_bad_link_names_its_cause_and_starts_nothing(page, query, cause):
    page.open(f"?screen=tournament&{query}")
    assert cause in page.text(".arena-warning")
    assert not page.part(Tournaments).career.games
    assert page.shown('[data-action="arena-start"]')


@pytest.mark.slow
def test_it_is_offered_once_after_a_few_rounds(page):
    page.open()
    for _ in range(AFTER_ROUNDS):
        assert not page.all(OFFER)
        page.deal().finish()
    assert page.shown(OFFER)
    assert not page.deal().finish().all(OFFER)
    assert not page.reload().deal().finish().all(OFFER)


@pytest.mark.slow
@pytest.mark.parametrize("language", [name for name in catalogue.LANGUAGES if name != "en"])
def test_the_last_round_and_the_podium_are_drawn_in_each_language(page, language):
    page.open("?screen=tournament", language, storage=stored(WON, last_bet(WON)))
    go_on(play(page.press("arena-start"), WON.choices[last_bet(WON) :]))
    assert page.text(".podium h3") == catalogue.load(language)["tournament.podium.shared"]
