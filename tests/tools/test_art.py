import re
import struct
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import resvg_py

from tools.art import paths
from tools.art.cards import stylesheet
from tools.art.icons import app_icons

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
SVG = "{http://www.w3.org/2000/svg}"
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
CARDS = [rank + suit for suit in "SHDC" for rank in RANKS]
RULE = re.compile(
    r'\[data-card="(\w+)"\]\{background-image:url\("data:image/svg\+xml,([^"#]+)"\)\}'
)


@pytest.fixture(scope="module")
def css():
    return stylesheet(NODE_MODULES)


@pytest.fixture(scope="module")
def faces(css):
    rules = [RULE.fullmatch(line) for line in css.splitlines()]
    return {rule[1]: unquote(rule[2]) for rule in rules}


@pytest.fixture(scope="module")
def icons():
    return app_icons()


def test_every_card_has_a_face_of_its_own(faces):
    assert list(faces) == CARDS
    assert len(set(faces.values())) == 52


def test_faces_are_svg_with_no_text_and_no_address(faces):
    for card, face in faces.items():
        root = ElementTree.fromstring(face)
        assert root.tag == f"{SVG}svg", card
        assert not list(root.iter(f"{SVG}text")), card
        assert not re.search(r"http|www|\.uk", face.replace(SVG[1:-1], "")), card
        ids = {f"#{element.get('id')}" for element in root.iter()}
        assert {use.get("href") for use in root.iter(f"{SVG}use")} <= ids, card


@pytest.mark.parametrize("suit", "SHDC")
def test_a_card_shows_as_many_pips_as_its_rank(faces, suit):
    for count, rank in enumerate(RANKS[:10], start=1):
        root = ElementTree.fromstring(faces[rank + suit])
        root.remove(root.find("*[@id='i']"))
        places = [use.get("transform") for use in root.findall(".//*[@href='#p']")]
        assert len(places) == len(set(places)) == count, rank


def test_hearts_and_diamonds_are_red_and_the_others_black(faces):
    for card, face in faces.items():
        red, green, blue = bytes.fromhex(ElementTree.fromstring(face).get("fill")[1:])
        assert max(green, blue) < 60
        assert red > 150 if card[-1] in "HD" else red < 60, card


def test_the_index_fits_the_strip_that_a_long_hand_shows(faces):
    def index_drawn(card, left, width):
        root = ElementTree.fromstring(faces[card])
        root[:] = [root.find(f"{SVG}defs"), root.find("*[@id='i']")]
        root.set("viewBox", f"{left - 125} -175 {width} 350")
        svg = ElementTree.tostring(root, encoding="unicode")
        blank = svg.replace('id="i"', 'opacity="0"')
        return render(svg) != render(blank)

    def render(svg):
        return resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)

    for card in CARDS:
        assert index_drawn(card, 5, 55), card
        assert not index_drawn(card, 0, 5), card
        assert not index_drawn(card, 60, 190), card


@pytest.mark.parametrize(
    ("data", "short"),
    [
        ("M1.2 1.4L5 1 5-3Z", "m1 1 4 0 0-4z"),
        ("M0 0C3 .1 6 .1 9 0", "m0 0 9 0"),
        ("M0 0C0 5 9 5 9 0", "m0 0c0 5 9 5 9 0"),
        ("M0 0l.4 0 .4 0 .4 0 .4 0", "m0 0 1 0 1 0"),
        ("M2 2H6V6ZM3 3H4", "m2 2 4 0 0 4zm1 1 1 0"),
    ],
)
def test_paths_are_shortened_without_drifting(data, short):
    assert paths.write(paths.read(data)) == short


def test_icons_have_the_sizes_that_their_names_promise(icons):
    sizes = {name: struct.unpack(">II", png[16:24]) for name, png in icons.items() if "png" in name}
    assert sizes == {
        "icon-180.png": (180, 180),
        "icon-192.png": (192, 192),
        "icon-512.png": (512, 512),
        "icon-maskable-512.png": (512, 512),
        "preview.png": (1200, 630),
    }
    assert ElementTree.fromstring(icons["icon.svg"]).tag == f"{SVG}svg"


def test_the_art_is_the_same_on_every_build(css, icons):
    assert stylesheet(NODE_MODULES) == css
    assert app_icons() == icons
