"""Lucide's icons as SVG. css/base.css gives them their strokes."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from tools.project import NODE_MODULES, BuildError


def icon(name: str) -> Markup:
    """Return an icon as inline SVG, for the page's templates."""
    return Markup(f'<svg class="icon" aria-hidden="true" viewBox="0 0 24 24">{_shapes(name)}</svg>')


def symbols(names: Iterable[str]) -> str:
    """Return the SVG symbols that the game's own `icon()` refers to."""
    return "".join(
        f'<symbol id="icon-{name}" viewBox="0 0 24 24">{_shapes(name)}</symbol>'
        for name in sorted(names)
    )


def _shapes(name: str) -> str:
    file = NODE_MODULES / "lucide-static" / "icons" / f"{name}.svg"
    if not file.exists():
        raise BuildError(f"Lucide has no icon named {name!r}.")
    shapes = re.split(r"</?svg[^>]*>", file.read_text("utf-8"))[1]
    return re.sub(r"\s*\n\s*| (?=/>)", "", shapes)
