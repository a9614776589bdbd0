"""Serves a built site as GitHub Pages would: gzipped, under a path, and cached for ten minutes."""

import threading
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, Self

from soft17.cli.server import TYPES, SiteHandler, SiteServer
from tools.build.site import gzipped


class Sent(NamedTuple):
    path: str
    size: int


class Server:
    """Serves from a thread. A test or benchmark may swap `folder`, stop it, and make files fail."""

    def __init__(self, folder: Path, prefix: str = "/games/soft17/", max_age: int = 600) -> None:
        self.folder, self.prefix, self.max_age = folder, prefix, max_age
        self.port = 0
        self.sent: list[Sent] = []
        """Each file served, by its path in the folder, with its size on the wire."""
        self.broken: set[str] = set()
        """A request whose path contains one of these gets a 503."""
        self.web_page_for: Callable[[str], bool] = lambda _path: False
        """Says whether to answer a path with an unrelated web page, as a hotel's network may."""
        self._http: SiteServer | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self) -> None:
        """Start serving. After a stop, the address is the same as before."""
        self._http = SiteServer(("127.0.0.1", self.port), partial(_PagesHandler, self))
        self.port = self._http.server_port
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _PagesHandler(SiteHandler):
    def __init__(self, site: Server, *arguments: Any) -> None:
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.site.prefix))

    def requested_file(self) -> Path | None:
        return super().requested_file() if self.path.startswith(self.site.prefix) else None

    def cache_control(self) -> str:
        return f"max-age={self.site.max_age if self.requested_file() and not self._broken() else 0}"

    def send_head(self) -> BytesIO | BinaryIO | None:
        if self._broken():
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            return None
        file = self.requested_file()
        if not file or not self.path.partition("?")[0].endswith(("/", file.name)):
            return super().send_head()  # It answers "not found", or adds a folder's slash.
        body, kind = file.read_bytes(), self.guess_type(file)
        if self.site.web_page_for(self.path):
            body, kind = b"<!doctype html><h1>Welcome</h1>", "text/html"
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        if file.suffix in TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        name = file.relative_to(Path(self.directory).resolve()).as_posix()
        self.site.sent.append(Sent(name, len(body)))
        self.end_headers()
        return BytesIO(body)

    def _broken(self) -> bool:
        return any(part in self.path.partition("?")[0] for part in self.site.broken)
