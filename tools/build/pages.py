"""One HTML page per language, from the templates in page/."""

import base64
import hashlib
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from soft17.engine.tables import TABLES
from soft17.engine.wagers import priced_bets
from tools import bundle, catalogue
from tools.build.icons import icon
from tools.build.site import Site, gzipped
from tools.runtime.packing.stages import Stages


class Language(NamedTuple):
    code: str
    name: str
    href: str


def early_assets(lang: str) -> list[str]:
    """Return the files that the loader downloads before the table is ready."""
    python = ["python.wasm", "interpreter.js", "python.pack", "stdlib.pack", "pyscript.js"]
    return [*python, "game.pack", "cards.css", f"texts/{lang}.json"]


def add_pages(site: Site, project: Path, stages: Stages, odds: object, address: str) -> None:
    """Render the pages over the site's assets. `address` is the site's own, if it is known."""
    templates = Environment(
        loader=FileSystemLoader(project / "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    style = bundle.styles(sorted((project / "css").glob("*.css")))
    scripts = (project / "page" / name for name in ("press.js", "loader.js"))
    loader = bundle.script("\n".join(script.read_text("utf-8") for script in scripts))
    folders = {code: catalogue.folder(code) for code in catalogue.LANGUAGES}
    screens = {name: found for name in stages.screens if (found := stages.addresses(name))}
    listed = (screen for found in stages.listings().values() for screen in found)
    only_at = {screen["name"]: screen["only_at"] for screen in listed if "only_at" in screen}
    for lang, folder in folders.items():
        root = "../" if folder else "./"
        html = templates.get_template("page.html").render(
            lang=lang,
            t=partial(catalogue.translate, lang, catalogue.load(lang, project)),
            icon=icon,
            odds=odds,
            tables=TABLES,
            priced_bets=priced_bets,
            root=root,
            asset=lambda name, root=root: root + site.assets[name],
            languages=[
                Language(code, name, f"{root}{folders[code]}?lang={code}")
                for code, name in catalogue.LANGUAGES.items()
            ],
            alternates={code: address + path for code, path in folders.items() if address},
            preview=(address or root) + site.assets["preview.png"],
            policy=_security_policy(style, loader),
            style=Markup(style),
            loader=Markup(loader),
            config={
                "root": root,
                "folders": folders,
                "rooms": {
                    table: [room.id for room in rules.rooms] for table, rules in TABLES.items()
                },
                "assets": _own_assets(site, lang),
                "screens": screens,
                "onlyAt": only_at,
                "early": _progress_weights(site, early_assets(lang)),
            },
        )
        site.files[f"{folder}index.html"] = re.sub(r"\n\s+(?=<)", "\n", html).encode()


def _own_assets(site: Site, lang: str) -> dict[str, str]:
    """Return the site's assets without the texts of other languages."""
    others = tuple(f"texts/{other}" for other in catalogue.LANGUAGES if other != lang)
    return {name: path for name, path in site.assets.items() if not name.startswith(others)}


def _progress_weights(site: Site, names: list[str]) -> dict[str, dict[str, float]]:
    """For the progress bar: each file's unzipped size, and its share of the bytes downloaded."""
    wire = {name: len(gzipped(site.asset(name))) for name in names}
    return {
        name: {"size": len(site.asset(name)), "weight": round(size / sum(wire.values()), 4)}
        for name, size in wire.items()
    }


def _security_policy(style: str, loader: str) -> str:
    def allow(inline: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"

    return "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' {allow(loader)} 'unsafe-eval' 'wasm-unsafe-eval'",
            f"style-src 'self' {allow(style)}",
            "style-src-attr 'unsafe-inline'",
            "img-src 'self' data:",
            # Firefox on iOS downloads a file by fetching its blob from inside the page.
            "connect-src 'self' blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
