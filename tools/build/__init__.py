"""Builds the static site."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any

from soft17.odds.tables_file import pack_tables
from tools import bundle
from tools.build import budgets, features, help_odds, notices, odds, offline
from tools.build.pages import add_pages
from tools.build.site import Site, gzipped
from tools.project import LOCK, NODE_MODULES, ROOT, cached, compact_json
from tools.runtime import interpreter, packing
from tools.runtime.interpreter.iphones import check_guards
from tools.runtime.packing import pyodide
from tools.runtime.packing.stages import Stages, stages

ART = [ROOT / "tools/art", ROOT / "requirements/build.txt", LOCK]


def build(folder: Path, project: Path = ROOT, address: str = "", trimmed: bool = True) -> Site:
    """Write the site to a folder.

    `project` holds the page/, css/, py/ and sounds/ to build from. `address` is where the site
    will be published, which only link previews and search engines need. With `trimmed` off,
    Pyodide is left whole and the budgets are not checked.
    """
    with odds.searching():
        game = stages(project)
        site = _assets(project, game, trimmed, trimmed)
    address = address and address.rstrip("/") + "/"
    _add_odds_and_pages(site, project, game, odds.complete(), address)
    offline.add_worker(site, project)
    site.files[".nojekyll"] = b""
    if trimmed:
        budgets.check(site)
    site.write(folder)
    return site


def build_draft(folder: Path, project: Path = ROOT) -> None:
    """Build for `tasks.py run`: wait for no odds or trimming, check no budget, cache no page."""
    with ThreadPoolExecutor() as pool:
        pool.submit(pyodide.snapshot)  # On a first run, all compiling waits for it.
        game = stages(project)
        site = _assets(project, game, trim_library=True, trim_binary=interpreter.is_trimmed())
    _add_odds_and_pages(site, project, game, odds.known(), address="")
    offline.add_worker(site, project, draft=True)
    site.write(folder)


def odds_tables() -> Any:
    return odds.complete().tables


def round_tables() -> Any:
    return odds.complete().rounds


def ladder_tables() -> Any:
    return odds.complete().ladders


def outline_tables() -> Any:
    return odds.complete().outlines


def _assets(project: Path, game: Stages, trim_library: bool, trim_binary: bool) -> Site:
    site = Site()
    with ThreadPoolExecutor() as pool:
        packs = pool.submit(packing.packs, game, trim_library)  # It mostly waits for Node.
        _add_runtime(site, trim_binary)
        features.add_styles(site, project, game)
        features.add_texts(site, project, game)
        _add_media(site, project)
        gzipped(site.asset("python.wasm"))  # The pages need its size, and Node is still at work.
    for name, pack in packs.result().items():
        site.add_asset(name, pack)
    return site


def _add_odds_and_pages(
    site: Site, project: Path, game: Stages, found: odds.Odds, address: str
) -> None:
    site.add_asset("tables.json", compact_json(pack_tables(found.tables)))
    site.add_asset("rounds.json", compact_json(found.rounds))
    site.add_asset("ladders.json", compact_json(found.ladders))
    site.add_asset("solver/outlines.json", compact_json(found.outlines))
    add_pages(site, project, game, help_odds.figures(found), address)
    offline.add_manifests(site, project)


def _add_runtime(site: Site, trimmed: bool) -> None:
    site.add_asset("python.wasm", interpreter.binary(trimmed))
    script = bundle.interpreter(interpreter.script(trimmed)).code
    check_guards(script)
    site.add_asset("interpreter.js", script)
    pyscript = bundle.pyscript()
    site.add_asset("pyscript.js", pyscript.code)
    morph = bundle.morph()
    site.add_asset("morph.js", morph.code)
    site.files["notices.txt"] = notices.text(pyscript.packages + morph.packages).encode()


def _add_media(site: Site, project: Path) -> None:
    site.add_asset("cards.css", _cached_art("cards", "stylesheet", NODE_MODULES))
    for name, image in _cached_art("icons", "app_icons").items():
        site.add_asset(name, image)
    for sound in sorted((project / "sounds").glob("*")):
        site.add_asset(f"sounds/{sound.name}", sound.read_bytes())


def _cached_art(module: str, function: str, *arguments: object) -> Any:
    """Call a function of tools/art through the cache. Even importing those modules is slow."""

    def draw() -> bytes:
        return pickle.dumps(getattr(import_module(f"tools.art.{module}"), function)(*arguments))

    return pickle.loads(cached(function, ART, draw))
