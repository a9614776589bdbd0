"""A result shared as a picture."""

import re

import pytest
from entrants import finished, flat

from soft17.web.features.picture import painting
from tests.web.arena import result_link, stored
from tests.web.harness.canvas import words_in
from tools import catalogue
from tools.project import ROOT

WON = finished(0, 0, flat(500))
OUT_EARLY = finished(1, 0, flat(500))


def picture_of(page, game, language="en"):
    page.open("", language, storage=stored(game, None))
    return page.screen("tournament-table", "league").press("picture")


def test_it_shows_the_places_and_is_saved_or_copied_as_text(page):
    words = words_in(picture_of(page, WON).find(".poster img"))
    assert {"Bronze league", "1st with 1,000 chips", "No hints", "You", "Pip", "Rex"} <= set(words)
    assert {f"{chips:,}" for chips in WON.stacks} <= set(words)
    assert "1st with 1,000 chips" in page.find(".poster img")["alt"]
    [file] = page.press("share-picture").browser.downloads
    assert (file.name, file.type) == ("soft17-result.png", "image/png")
    assert page.press("share-result-text").browser.clipboard.endswith(result_link(WON))


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_it_is_painted_in_each_language(page, language):
    words = words_in(picture_of(page, OUT_EARLY, language).find(".poster img"))
    assert catalogue.load(language)["tournament.place.4"] in words


def test_it_goes_to_the_share_sheet_where_there_is_one(page):
    shared = []

    async def share(given):
        shared.extend(file.name for file in given["files"])

    vars(page.browser.navigator).update(share=share, canShare=bool)
    picture_of(page, WON).press_named("Share the picture")
    assert (shared, page.browser.downloads) == (["soft17-result.png"], [])


def test_a_web_view_that_ignores_downloads_gets_a_picture_to_hold(page):
    page.browser.navigator.userAgent += " KAKAOTALK"
    assert picture_of(page, WON).find(".poster img")["src"].startswith("data:image/png")
    assert "hold the picture" in page.text().lower()


@pytest.mark.parametrize("value", ["league", "daily", "2026-03-14", ""])
def test_a_result_that_has_gone_says_so(page, value):
    assert "no longer saved" in page.open().screen("picture", value).text()


def test_its_colours_are_those_of_the_tournaments_styles():
    style = (ROOT / "py/soft17/web/features/tournament/style.css").read_text("utf-8")
    leagues = (ROOT / "css/screens/leagues.css").read_text("utf-8")
    assert tuple(re.findall(r"--felt: (#\w+)", leagues)) == painting.FELTS
    assert dict(re.findall(r'who="(\w+)"\] { --own: (#\w+)', style)) == painting.RIVAL_COLOURS
