"""How many bytes a first visit may cost, gzipped. The build fails when one is passed."""

from tools import catalogue
from tools.build.pages import early_assets
from tools.build.site import Site, gzipped
from tools.project import BuildError

FIRST_PAINT = 32_000
READY = 2_360_000


def check(site: Site) -> None:
    for lang in catalogue.LANGUAGES:
        # The page holds its own style and loader, so it is all that the first paint waits for.
        page = {"the page": site.files[f"{catalogue.folder(lang)}index.html"]}
        early = {name: site.asset(name) for name in early_assets(lang)}
        _check_size(FIRST_PAINT, f"The first paint in {lang}", page)
        _check_size(READY, f"A playable table in {lang}", page | early)


def _check_size(budget: int, what: str, files: dict[str, bytes]) -> None:
    sizes = {name: len(gzipped(data)) for name, data in files.items()}
    if (total := sum(sizes.values())) > budget:
        parts = ", ".join(f"{name} {size:,}" for name, size in sizes.items())
        raise BuildError(f"{what} takes {total:,} bytes, over its budget of {budget:,}: {parts}.")
