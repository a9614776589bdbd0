"""The app's icons and its link preview: an ace and a six, which make a soft 17."""

from pathlib import Path

import resvg_py

from tools.art import paths
from tools.art.cards import faces
from tools.art.lettering import Lettering
from tools.art.suits import BLACK, GOLD, INK, SHAPE, STOCK

_NODE_MODULES = Path(__file__).resolve().parents[2] / "node_modules"
# Flat colours throughout: a gradient would make each PNG several times larger.
_FELT = "#0d4a33"
_CARD = "x='-125' y='-175' width='250' height='350' rx='18'"


def app_icons(node_modules: Path = _NODE_MODULES) -> dict[str, bytes]:
    """The contents of each icon file, by its name."""
    lettering = Lettering(node_modules)
    hand = _hand(_bold_face("A", "S", lettering), _bold_face("6", "H", lettering))
    rounded = _icon(hand, corner=112, scale=0.88)
    return {
        "icon.svg": _favicon().encode(),
        # iOS rounds the corners itself, and Android may crop to a circle 80% as wide.
        "icon-180.png": _png(_icon(hand, corner=0, scale=0.88), 180),
        "icon-192.png": _png(rounded, 192),
        "icon-512.png": _png(rounded, 512),
        "icon-maskable-512.png": _png(_icon(hand, corner=0, scale=0.76), 512),
        "preview.png": _png(_preview(faces(node_modules), lettering), 1200),
    }


def _favicon() -> str:
    """Draw only the ace's spade, because two cards cannot be made out at 16 pixels."""
    felt = f"<rect x='-70' y='-70' width='140' height='140' rx='30' fill='{_FELT}'/>"
    return _document(140, 140, f"{felt}<path fill='{GOLD}' d='{SHAPE['S']}'/>")


def _icon(hand: str, corner: int, scale: float) -> str:
    return _document(
        512,
        512,
        f"<rect x='-256' y='-256' width='512' height='512' rx='{corner}' fill='{_FELT}'/>"
        f"<g transform='scale({scale})'>"
        f"<circle r='250' fill='#11583d' stroke='{GOLD}' stroke-width='8'/>"
        f"<g transform='scale(.86)'>{hand}</g></g>",
    )


def _preview(deck: dict[str, str], lettering: Lettering) -> str:
    name = paths.write(lettering.outline("Soft 17", 1000))
    pips = "".join(
        f"<path transform='translate({186 + 66 * place} 82)scale(.36)' d='{shape}'/>"
        for place, shape in enumerate(SHAPE.values())
    )
    hand = _hand(_inset(deck["AS"], "ace"), _inset(deck["6H"], "six"), spread=100)
    return _document(
        1200,
        630,
        f"<path fill='{_FELT}' d='M-600-315H600V315H-600z'/>"
        "<rect x='-574' y='-289' width='1148' height='578' rx='22' fill='none'"
        f" stroke='{GOLD}' stroke-width='2'/>"
        f"<g transform='translate(-256 0)scale(1.06)'>{hand}</g>"
        f"<path fill='{STOCK}' transform='translate(285 18)scale(.098)' d='{name}'/>"
        f"<g fill='{GOLD}'>{pips}</g>",
    )


def _hand(first: str, second: str, spread: int = 66) -> str:
    """Two faces, fanned, each over its shadow."""
    return "".join(
        f"<g transform='translate({side * spread} {side * 13})rotate({side * 9})'>"
        f"<rect {_CARD} transform='translate(-2 3)scale(1.036)' fill='{BLACK}' opacity='.28'/>"
        f"{face}</g>"
        for side, face in ((-1, first), (1, second))
    )


def _bold_face(rank: str, suit: str, lettering: Lettering) -> str:
    """Draw a simplified face that is legible at the size of an app's icon."""
    letter = paths.write(lettering.outline(rank, 1000, 900))
    x, y, size = (-66, 14, 0.86) if rank == "A" else (22, 66, 1.5)
    return (
        f"<rect {_CARD} fill='{STOCK}'/><g fill='{INK[suit]}'>"
        f"<path transform='translate(-66 -50)scale(.1)' d='{letter}'/>"
        f"<path transform='translate({x} {y})scale({size})' d='{SHAPE[suit]}'/></g>"
    )


def _inset(face: str, name: str) -> str:
    """Round the corners of a face from the deck, and prefix its ids so that two can coexist."""
    face = face.replace("id='", f"id='{name}").replace("href='#", f"href='#{name}")
    face = face.replace("<svg ", "<svg x='-125' y='-175' width='250' height='350' ")
    return f"<clipPath id='{name}'><rect {_CARD}/></clipPath><g clip-path='url(#{name})'>{face}</g>"


def _document(width: int, height: int, body: str) -> str:
    box = f"{-width // 2} {-height // 2} {width} {height}"
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{box}'>{body}</svg>"


def _png(svg: str, width: int) -> bytes:
    return resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
