"""The 52 faces, as SVG in a stylesheet. A face is 250 by 350, centred on the origin."""

from pathlib import Path

from tools.art import paths
from tools.art.courts import Courts
from tools.art.lettering import Lettering
from tools.art.suits import BLACK, GOLD, INK, SHAPE, STOCK

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")

# The index is the rank and suit in the corner. It stays within the left 24% of the card, because
# the next card of a long hand covers the rest.
_INDEX_X = -92
_INDEX_BASELINE = -104
_INDEX_HEIGHT = 56
_INDEX_WIDTH = 48
# Letters are drawn this much too large and scaled down, to keep their curves in whole numbers.
_OVERSIZE = 5

_SIDE, _TOP = 36, 117
_CORNERS = [(x, y) for y in (-_TOP, _TOP) for x in (-_SIDE, _SIDE)]
_SIX = [*_CORNERS, (-_SIDE, 0), (_SIDE, 0)]
_EIGHT = _CORNERS + [(x, y // 3) for x, y in _CORNERS]
_PIPS = {
    "2": [(0, -_TOP + 17), (0, _TOP - 17)],
    "3": [(0, -_TOP + 17), (0, 0), (0, _TOP - 17)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -(_TOP // 2))],
    "8": [*_SIX, (0, -(_TOP // 2)), (0, _TOP // 2)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -_TOP * 2 // 3), (0, _TOP * 2 // 3)],
}

_COURT_SIZE = (204, 314)
# The frame of a court card's picture has a notch for the index in each of two corners.
_COURT_FRAME = "M-60-157H102V42H60V157H-102V-42H-60z"


def stylesheet(node_modules: Path) -> str:
    """One rule per card, such as `[data-card="10H"]`, that sets its face as the background."""
    return "".join(
        f'[data-card="{card}"]{{background-image:url("data:image/svg+xml,{_escaped(svg)}")}}\n'
        for card, svg in faces(node_modules).items()
    )


def faces(node_modules: Path) -> dict[str, str]:
    """Each card's whole face as an SVG document, with square corners."""
    lettering, courts = Lettering(node_modules), Courts(node_modules)
    return {rank + suit: _face(rank, suit, lettering, courts) for suit in SHAPE for rank in RANKS}


def _face(rank: str, suit: str, lettering: Lettering, courts: Courts) -> str:
    if rank in _PIPS:
        middle = _pips(rank)
    elif rank != "A":
        middle = _framed(courts.figure(rank, suit, *_COURT_SIZE))
    else:
        middle = _ace_of_spades() if suit == "S" else _pip(0, 0, 1.25)
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-125 -175 250 350'"
        f" preserveAspectRatio='none' fill='{INK[suit]}'>"
        f"<defs><path id='p' d='{SHAPE[suit]}'/></defs>"
        f"<path fill='{STOCK}' d='M-126-176h252v352h-252z'/>{middle}"
        f"<g id='i'>{_rank(rank, lettering)}{_pip(_INDEX_X, -71, 0.42)}</g>"
        "<use href='#i' transform='scale(-1)'/></svg>"
    )


def _rank(rank: str, lettering: Lettering) -> str:
    height = _INDEX_HEIGHT * _OVERSIZE
    if rank == "10":
        # As on printed cards, the 1 of a 10 is a plain bar, which leaves room for a bold 0.
        nought = paths.transformed(lettering.outline("0", height, 166), (1, 1), (44, 0))
        data = f"{paths.write(nought)}M-64 0V-280h-34l-30 22v32h16V0z"
    else:
        data = paths.write(lettering.outline(rank, height, _INDEX_WIDTH * _OVERSIZE))
    place = f"translate({_INDEX_X} {_INDEX_BASELINE})scale({1 / _OVERSIZE:g})"
    return f"<path transform='{place}' d='{data}'/>"


def _pips(rank: str) -> str:
    size = {"2": 0.66, "3": 0.66, "9": 0.47, "10": 0.47}.get(rank, 0.52)
    return "".join(_pip(x, y, -size if y > 0 else size) for x, y in _PIPS[rank])


def _pip(x: int, y: int, size: float) -> str:
    """Draw one suit symbol. A negative size turns it upside down."""
    return f"<use href='#p' transform='translate({x} {y})scale({size:g})'/>"


def _framed(figure: str) -> str:
    # Covering the two corners with the card's own colour draws faster than a clipping path.
    return (
        f"{figure}<path fill='{STOCK}' d='M-110-165h50V-42h-50zM110 165H60V42h50z'/>"
        f"<path fill='none' stroke='#b8953f' stroke-width='2' d='{_COURT_FRAME}'/>"
    )


def _ace_of_spades() -> str:
    """A large spade, inlaid with a gold line and a compass star."""
    inlay = (
        "M0-41C12-24 40-11 40 11c0 11-8 18-17 18C12 29 7 22 0 15-7 22-12 29-23 29"
        "c-9 0-17-7-17-18C-40-11-12-24 0-41z"
    )
    rays = ((45, 0.6), (135, 0.6), (225, 0.6), (315, 0.6), (0, 1), (90, 1), (180, 1), (270, 1))
    star = "".join(
        f"<g transform='rotate({turn})scale({size})'>"
        "<path d='M0 0V-17l4 13z'/><path fill='#9c7a2e' d='M0 0V-17l-4 13z'/></g>"
        for turn, size in rays
    )
    return (
        f"<g transform='scale(1.6)' fill='{GOLD}'><use href='#p' fill='{BLACK}'/>"
        f"<g fill='none' stroke='{GOLD}'><path d='{inlay}'/>"
        "<circle cy='-5' r='12.5' stroke-width='.6'/></g>"
        f"<g transform='translate(0 -5)'>{star}</g></g>"
    )


def _escaped(svg: str) -> str:
    """Escape a face for a quoted data URL. It holds no `%`, `"` or line break, only `#`."""
    return svg.replace("#", "%23")
