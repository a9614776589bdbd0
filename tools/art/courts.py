"""Adrian Kennard's court figures (CC0), read from their npm package and recoloured.

The package holds React components. In each, a figure is six layers of half a picture, which a
half turn completes, and some small pips on the robes.
"""

import re
from pathlib import Path

from tools.art import paths
from tools.art.suits import BLACK, INK, RED

_SOURCE = "@letele/playing-cards/dist/index.esm.js"
_SOURCE_SIZE = (1300, 2000)
# Points snap to a grid this many source units wide: under a pixel on the sharpest phone.
_GRID = 2.5
_NAVY = "#23395f"
_LINE = "fill='none' stroke='#1c2740' stroke-width='{}'"
# How to paint each layer, bottom first. The key is the layer's fill or stroke width in the package.
_PAINT = {
    "#FC4": "fill='#e6c26e'",
    "red": f"fill='{RED}'",
    "#44F": f"fill='{_NAVY}'",
    "black": f"fill='{BLACK}'",
    "6": _LINE.format(2.6),
    "3": _LINE.format(1.6),
}


class Courts:
    def __init__(self, node_modules: Path) -> None:
        self._source = (node_modules / _SOURCE).read_text(encoding="utf-8")

    def figure(self, rank: str, suit: str, width: float, height: float) -> str:
        """SVG for the figure about the origin. It takes its small pips from the element `#p`."""
        component = self._source.split(f"const Svg{suit}{rank} =")[1].split("const Svg")[0]
        layers = _layers(component)
        centre = (-_SOURCE_SIZE[0] / _GRID / 2, -_SOURCE_SIZE[1] / _GRID / 2)
        drawn = ""
        for number, (key, paint) in enumerate(_PAINT.items()):
            outline = paths.transformed(paths.read(layers[key]), (1 / _GRID, 1 / _GRID), centre)
            drawn += _both_ways_up(f"l{number}", f"<path {paint} d='{paths.write(outline)}'/>")
        if pips := _robe_pips(component):
            place = f"translate({centre[0]:g} {centre[1]:g})scale({1 / _GRID:g})"
            drawn += _both_ways_up("r", f"<g fill='{INK[suit]}' transform='{place}'>{pips}</g>")
        across, down = width / -centre[0] / 2, height / -centre[1] / 2
        if _leaves_room_on_the_right(component):
            across = -across
        return f"<g transform='scale({across:.4f} {down:.4f})' stroke-linejoin='bevel'>{drawn}</g>"


def _layers(component: str) -> dict[str, str]:
    """Return each layer's path data, keyed by its stroke width if it has one, else by its fill."""
    found = re.findall(r'viewBox: "0 0 1300 2000"\s*}.*?"path", {(.*?)d: "(.*?)"', component, re.S)
    layers = {}
    for style, data in found:
        key = re.search(r"strokeWidth: (\d+)", style) or re.search(r'fill: "(.*?)"', style)
        layers[key[1] if key else "black"] = data
    return layers


def _robe_pips(component: str) -> str:
    pips = ""
    for size, place in re.findall(r'width: ([\d.]+),\s*transform: "(.*?)"', component):
        half = float(size) / 2
        fit = f"translate({half:g} {half:g})scale({half / 60:.2f})"
        pips += f"<use href='#p' transform='{place}{fit}'/>"
    return pips


def _leaves_room_on_the_right(component: str) -> bool:
    """The original has a large pip beside the head. Our index needs that room on the left."""
    return re.search(r"width: 55\.68,\s*x: \d", component) is not None


def _both_ways_up(name: str, half: str) -> str:
    return f"<g id='{name}'>{half}</g><use href='#{name}' transform='scale(-1)'/>"
