"""What makes the site an app: a manifest per language, and the service worker."""

import base64
import hashlib
from pathlib import Path

from tools import bundle, catalogue
from tools.build.site import Site
from tools.project import compact_json, digest

COLOUR = "#0b2b1f"
ICONS = [
    ("icon-192.png", "192x192", "any"),
    ("icon-512.png", "512x512", "any"),
    ("icon-maskable-512.png", "512x512", "maskable"),
]


def add_manifests(site: Site, project: Path) -> None:
    for lang in catalogue.LANGUAGES:
        folder = catalogue.folder(lang)
        root = "../" if folder else "./"
        manifest = {
            "name": "Soft 17",
            "description": catalogue.load(lang, project)["page.description"],
            "lang": lang,
            # All languages start at the root, so they install as one app. There is no `id`, since
            # it is relative to the origin, which other sites may share.
            "start_url": root,
            "scope": root,
            "display": "standalone",
            "background_color": COLOUR,
            "theme_color": COLOUR,
            "categories": ["games", "education"],
            "icons": [
                {"src": root + site.assets[name], "sizes": sizes, "type": "image/png", "purpose": p}
                for name, sizes, p in ICONS
            ],
        }
        site.files[f"{folder}app.webmanifest"] = compact_json(manifest).encode()


def add_worker(site: Site, project: Path, draft: bool = False) -> None:
    """Add the service worker, which caches all files added so far, and stamp the release's id."""
    scripts = ["page/draft.js", "page/worker.js"] if draft else ["page/worker.js"]
    source = "".join((project / script).read_text("utf-8") for script in scripts)
    release = digest(source, *(part for file in sorted(site.files.items()) for part in file))[:10]
    for lang in catalogue.LANGUAGES:
        page = f"{catalogue.folder(lang)}index.html"
        stamp = f'<html data-release="{release}" '.encode()
        site.files[page] = site.files[page].replace(b"<html ", stamp, 1)
    files = {
        path.removesuffix("index.html"): base64.b64encode(hashlib.sha256(data).digest()).decode()
        for path, data in sorted(site.files.items())
        if path != site.assets["preview.png"]
    }
    listing = compact_json({"id": release, "files": files})
    site.files["worker.js"] = f"const RELEASE={listing};\n{bundle.script(source)}\n".encode()
