import gc
import os
import shutil

import pytest
from hypothesis import settings
from shared_cache import CACHE, pins_apart

from soft17.odds.stored import install
from soft17.planning.stored import install_round
from tools.build import build, odds_tables, round_tables
from tools.project import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# The solver and the parsed pages make many objects. Collecting less often saves a fifth of the run.
gc.set_threshold(100_000)

NOT_QUICK = {ROOT / "tests/browser", ROOT / "tests/tools"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no build, no browser, no slow tests")


def pytest_configure(config):
    """Under xdist, prepare here what the workers would each work out for themselves."""
    if not config.getoption("numprocesses", None) or "PYTEST_XDIST_WORKER" in os.environ:
        return
    if config.getoption("quick"):
        odds_tables()
    else:
        folder = ROOT / "build" / "test"
        build(folder)
        os.environ["SOFT17_TEST_SITE"] = str(folder)


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path in NOT_QUICK else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        left_out = [t for t in items if "site" in t.fixturenames or t.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [test for test in items if test not in left_out]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. Do not change it."""
    if built := os.environ.get("SOFT17_TEST_SITE"):
        return ROOT / built
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def own_pins():
    """Figures that this test installs are gone afterwards."""
    with pins_apart():
        yield


@pytest.fixture(scope="module")
def built_odds():
    """The presets' searches, as the build ran them on this same source, for one module."""
    with pins_apart():
        install(CACHE, odds_tables())
        for entry in round_tables():
            install_round(CACHE, entry)
        yield


@pytest.fixture
def project(tmp_path):
    """A copy of the site's sources, to edit and then pass to `build(folder, project)`."""
    for name in ("page", "css", "py", "sounds"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, tmp_path / "project" / name)
    return tmp_path / "project"
