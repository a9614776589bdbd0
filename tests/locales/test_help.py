"""The help as it is built, and its advice against the solver."""

import gzip
import json
import re
from html import unescape
from string import Formatter

import pytest
from shared_cache import CACHE

from soft17 import Game, move_values
from soft17.engine.cards import VALUES, value_name
from soft17.engine.moves import Move
from soft17.engine.options import RULE_OPTIONS
from soft17.engine.tables import CLASSIC, HALL, PRESETS
from soft17.odds.charts import Kind
from soft17.odds.fresh import chart
from soft17.odds.search import finish
from tools import catalogue
from tools.build.help_odds import THUMB
from tools.project import ROOT

every_language = pytest.mark.parametrize("lang", catalogue.LANGUAGES)
REFERENCE = json.loads((ROOT / "tests/reference/odds.json").read_text("utf-8"))
RULES_PAGE = (ROOT / "docs/players/rules.md").read_text("utf-8")


def markup(site, lang="en"):
    page = (site / catalogue.folder(lang) / "index.html").read_text("utf-8")
    return re.search(r'<section id="help".*?</section>', page, re.S)[0]


def prose(site, lang="en"):
    return re.sub(r"[ \n]+", " ", unescape(re.sub(r"<[^>]+>", " ", markup(site, lang))))


def texts(lang):
    return {key: text for key, text in catalogue.load(lang).items() if key.startswith("help.")}


def best(table, hand, up):
    values = move_values(table, hand, up)
    return max(values, key=values.get)


def thumb_move(soft, total, up):
    (line,) = [
        line
        for line in THUMB
        if line.soft == soft and (line.low or 0) <= total <= (line.high or 21)
    ]
    return line.move if not line.ups or line.ups[0] <= up <= line.ups[1] else Move.HIT


@pytest.fixture(scope="module")
def classic_chart():
    return finish(chart(CACHE, CLASSIC))


def test_the_rule_of_thumb_is_the_solvers_chart_without_its_finer_doubles(classic_chart):
    differences = {
        (cell.kind, cell.row, cell.up)
        for cell, moves in classic_chart.items()
        # The rule never doubles a soft hand, so it is held to the better of hit and stand.
        if thumb_move(cell.kind is Kind.SOFT, cell.row, cell.up)
        is not moves[-1 if cell.kind is Kind.SOFT else 0]
    }
    # Three close calls that are left out to keep each line simple.
    assert differences == {(Kind.HARD, 8, 5), (Kind.HARD, 8, 6), (Kind.SOFT, 18, 1)}


def test_the_short_rule_for_12_to_16_errs_only_on_12_against_2_and_3(classic_chart):
    wrong = {
        (total, up)
        for total in range(12, 17)
        for up in VALUES
        if classic_chart[Kind.HARD, total, up][0] is not (Move.STAND if 2 <= up <= 6 else Move.HIT)
    }
    assert wrong == {(12, 2), (12, 3)}


def test_the_casino_advice_is_the_solvers():
    assert best("casino", "10 6", "10") == "surrender"


@pytest.mark.parametrize("up", [value_name(value) for value in VALUES])
def test_the_forced_hit_costs_nothing(up):
    # Hall has no value for standing on 10, but it is that of any total under 17.
    assert move_values("hall", "6 4", up)["hit"] > move_values("hall", "6 5", up)["stand"] + 0.1


def test_the_examples_are_what_the_table_does():
    game = Game("hall", cards="9C KS 8H AD")
    game.deal(100)
    assert game.balance == HALL.start + 100  # a ten and then an ace is a plain 21

    game = Game("hall", cards="AC 6S KH 5D 9C")
    game.deal(100)
    game.play("double")
    assert game.balance == HALL.start - 200  # the dealer's blackjack takes the double


def test_the_quoted_odds_are_the_reference_ones(site):
    text = prose(site)
    classic, hall = (f"{row['edge']:.2%}" for row in REFERENCE["house_edge"][:2])
    assert f"the house keeps {classic} of what you bet." in text
    assert f"the house keeps {hall} of what you bet under best play" in text
    assert "you would be 1.75% ahead" in text
    assert f"In {2 * 4 * 16 / (52 * 51):.1%} of rounds, or about 1 in 21" in text

    dealer = {row["up"]: row for row in REFERENCE["dealer"] if row["table"] == "classic"}
    ups = [*map(str, range(2, 11)), "A"]
    busts = [f"{100 * dealer[up]['bust'] / (1 - dealer[up]['blackjack']):.0f}" for up in ups]
    assert " ".join(busts + ups) in text
    overall = sum(dealer[up]["bust"] for up in [*ups, "10", "10", "10"]) / 13
    assert f"In {overall:.0%} of hands" in text
    assert f"{max(busts)}% with a 5 showing, and only {busts[-1]}% with an ace" in text


def test_the_counting_figures_are_the_published_ones(site):
    text = prose(site)
    assert "Hi-Lo KO 2–6 +1 +1 7 0 +1 8–9 0 0 10–A −1 −1" in text
    assert "(−20 in the standard shoe)" in text
    assert "insure from a true count of +3, and stand on 12 against a 3 from +2" in text


def test_each_preset_has_the_same_edge_in_the_help_the_manual_and_the_reference(site):
    text, english = prose(site), texts("en")
    reference = {str(sorted(row["rules"].items())): row["edge"] for row in REFERENCE["resplit"]}
    for preset, options in PRESETS.items():
        name, note = english[f"help.preset.{preset}"], english[f"help.preset.{preset}_text"]
        edge = re.search(re.escape(f"{name} {note} ") + r"(\S+)", text)[1]
        row = re.search(rf"^\| {name} \|.*\| (\S+) \| {edge} \|$", RULES_PAGE, re.M)
        assert row
        if known := reference.pop(str(sorted(options.items())), None):
            assert row[1] == f"{known:.2%}"
    assert len(reference) < len(REFERENCE["resplit"])


def test_the_manual_lists_every_option_and_room():
    for option in RULE_OPTIONS:
        assert f"| `{option}` |" in RULES_PAGE
    for room in HALL.rooms:
        assert f"| `{room.id}` | {room.minimum:,} | {room.maximum:,} |" in RULES_PAGE


@every_language
def test_every_text_reaches_the_page(site, lang):
    text = unescape(markup(site, lang))
    unused = [
        key
        for key, template in texts(lang).items()
        if not all(part.strip() in text for part, *_ in Formatter().parse(template))
    ]
    assert not unused


@every_language
def test_no_text_has_typed_odds(lang):
    assert not [key for key, text in texts(lang).items() if re.search(r"\d ?[%％]", text)]


@every_language
def test_every_language_quotes_the_same_odds(site, lang):
    def percentages(lang):
        return sorted(re.findall(r"[\d.]+%", prose(site, lang)))

    assert percentages(lang) == percentages("en") != []


@every_language
def test_the_help_keeps_to_its_share_of_the_first_paint(site, lang):
    assert len(gzip.compress(markup(site, lang).encode())) < 11_000
