"""The build, its server and tasks.py, without a browser."""

import gzip
import json
import random
import re
import subprocess
import sys
import tomllib
from http.client import HTTPConnection

import pytest

from soft17.engine.tables import PRESETS, TABLES
from tools import bundle
from tools.build import build, build_draft, notices, odds
from tools.project import NODE_MODULES, ROOT, BuildError, digest
from tools.runtime import interpreter
from tools.runtime.packing import imports
from tools.serve import Server


def names(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, "utf-8")


def test_assets_are_named_by_content(site):
    assets = [name for name in names(site) if name.startswith("assets/")]
    assert len(assets) > 20
    assert not [name for name in assets if f".{digest(site / name)[:10]}." not in name]


def test_a_change_in_the_game_replaces_only_the_games_pack(site, project, tmp_path):
    out = tmp_path / "out"
    build(out, project)
    assert names(out) == names(site)
    (out / "CNAME").write_text("example.org")
    append(project / "py/soft17/web/platform/boot.py", "\nimport colorsys\n")
    build(out, project, "https://example.org/play")
    assert {name.split(".")[0] for name in names(out) ^ names(site)} == {"assets/game", "CNAME"}
    assert len(names(out)) == len(names(site)) + 1

    page = (out / "ko/index.html").read_text("utf-8")
    assert 'property="og:image" content="https://example.org/play/assets/preview.' in page
    for lang in ("zh-Hans", "zh-Hant"):
        assert f'hreflang="{lang}" href="https://example.org/play/{lang}/"' in page


def test_a_draft_with_its_odds_has_the_sites_own_assets(site, tmp_path):
    build_draft(tmp_path)
    assert names(tmp_path) == names(site) - {".nojekyll"}


def test_a_draft_without_its_odds_shows_no_figure_of_its_own(site, tmp_path, monkeypatch):
    def words(folder):
        page = (folder / "index.html").read_text("utf-8")
        return re.sub(r"<[^>]*>", "|", page[page.index('<section id="help"') :])

    monkeypatch.setattr(odds, "known", lambda: odds.PENDING)
    build_draft(tmp_path)
    parts = words(tmp_path).split("…")
    assert len(parts) > len(PRESETS) + len(TABLES)
    assert re.fullmatch("[^|]+?".join(map(re.escape, parts)), words(site))


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("py/soft17/web/platform/boot.py", "\ndef (", r"soft17\.web\.platform\.boot, line \d+"),
        (
            "py/soft17/web/platform/boot.py",
            "\nasyncio.open_connection",
            r"no asyncio\.open_connection",
        ),
        ("py/soft17/web/platform/boot.py", "\nimport requests", r"imports requests"),
        ("py/soft17/web/platform/boot.py", '\nicon("no-such")', "no icon named 'no-such'"),
        ("py/soft17/locales/ko/page.toml", "\n= 1", r"ko/page\.toml: .*line"),
        ("page/table.html", random.Random(17).randbytes(40_000).hex(), "first paint.*budget"),
    ],
    ids=["syntax", "cut", "package", "icon", "toml", "budget"],
)
def test_a_fault_fails_the_build_with_its_cause(project, tmp_path, file, text, cause):
    append(project / file, text)
    with pytest.raises(BuildError, match=cause):
        build(tmp_path / "out", project)
    assert not (tmp_path / "out").exists()


def test_only_imports_that_run_at_once_are_early():
    modules = {
        "game": (True, ""),
        "game.main": (
            False,
            "from . import table\n"
            "if TYPE_CHECKING:\n    import game.types\n"
            "def review():\n    from game.coach import grade",
        ),
        "game.table": (False, "import json"),
        "game.coach": (False, "import csv"),
        "game.types": (False, ""),
    }
    early = {"game", "game.main", "game.table"}
    assert imports.reach(modules, ["game.main"]) == (early, {"json"})
    late, needs = imports.reach(modules, ["game.main"], lazy=True)
    assert late == early | {"game.coach"}
    assert "csv" in needs


def test_notices_cover_what_the_site_carries(site):
    text = (site / "notices.txt").read_text("utf-8")
    version = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    for name in (
        *("Mozilla Public", f"https://github.com/pyodide/pyodide/tree/{version}\n", "hiwire"),
        *("PYTHON SOFTWARE", "libffi", "MiniLZ4", "Makoto Matsumoto", "David M. Gay", "mimalloc"),
        *("@pyscript/core", "polyscript", "lucide"),
    ):
        assert name in text


def test_the_wheels_licence_covers_every_package_in_the_site():
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    manifests = [
        NODE_MODULES / name / "package.json"
        for name in ("pyodide", *bundle.pyscript().packages, *notices.ART)
    ]
    needed = {json.loads(file.read_bytes())["license"].upper() for file in manifests}
    assert needed <= set(stated.upper().split(" AND "))


@pytest.mark.parametrize("script", [0, 1], ids=["trampoline", "error marker"])
def test_a_bundle_that_would_give_iphones_wasm_gc_fails_the_build(script, monkeypatch, tmp_path):
    shipped = bundle.interpreter(interpreter.script())
    at = [found.start() for found in re.finditer("iPhone", shipped.code)][script]
    unguarded = shipped._replace(code=shipped.code[:at] + shipped.code[at + len("iPhone|") :])
    monkeypatch.setattr(bundle, "interpreter", lambda glue: unguarded)
    with pytest.raises(BuildError, match="WebAssembly GC"):
        build(tmp_path)


def test_the_odds_are_cached_by_the_code_that_finds_them(project):
    before = odds.source_digest(ROOT)
    append(project / "py/soft17/web/main.py", "\n")
    assert odds.source_digest(project) == before
    append(project / "py/soft17/engine/payoff.py", "\n")
    assert odds.source_digest(project) != before


def test_the_lock_has_hashes_and_no_hosts():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    pins = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    assert {name: packages[f"node_modules/{name}"]["version"] for name in pins} == pins
    assert all("integrity" in p and "resolved" not in p for name, p in packages.items() if name)


@pytest.mark.parametrize("group", ["build", "test"])
def test_every_python_package_is_pinned_with_hashes_and_no_hosts(group):
    def entries(suffix):
        text = (ROOT / "requirements" / f"{group}.{suffix}").read_text("utf-8")
        return [line for line in text.replace("\\\n", "").splitlines() if "#" not in line]

    pinned = r"([\w-]+)==[\w.]+( ;[^/]+?)?( +--hash=sha256:[0-9a-f]{64})+"
    pins = [re.fullmatch(pinned, line) for line in entries("txt")]
    assert all(pins)
    wanted = {line.partition("[")[0].lower().replace("_", "-") for line in entries("in")}
    assert wanted <= {pin[1] for pin in pins}


def test_the_server_sends_only_its_own_folder(tmp_path):
    (tmp_path / "site/ko").mkdir(parents=True)
    (tmp_path / "site/ko/index.html").write_text("블랙잭", "utf-8")
    (tmp_path / "outside.txt").write_text("")
    (tmp_path / "site/link.txt").symlink_to(tmp_path / "outside.txt")
    with Server(tmp_path / "site", "/play/") as server:

        def get(path):
            connection = HTTPConnection("127.0.0.1", server.port)
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            return connection.getresponse()

        assert gzip.decompress(get("/play/ko/").read()).decode() == "블랙잭"
        assert get("/play/ko?table=hall").getheader("Location") == "/play/ko/?table=hall"
        assert get("/ko/").status == 404
        for name in ("", "../outside.txt", "link.txt", "%00", "x" * 5000):
            assert get(f"/play/{name}").status == 404


@pytest.mark.parametrize(
    ("task", "message"), [("build", "needs Node 20.*not on PATH"), ("deal", "no task 'deal'")]
)
def test_tasks_says_what_is_wrong(task, message, tmp_path):
    command = [sys.executable, ROOT / "tasks.py", task]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.search(message, done.stderr)
