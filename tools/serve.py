"""Serves a built site on loopback as GitHub Pages would: gzipped, and cached for ten minutes."""

import argparse
import contextlib
import mimetypes
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from os.path import exists, realpath
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

from tools.project import ROOT
from tools.site import gzipped

USUAL_PORT = 8017
COMPRESSED = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


class Sent(NamedTuple):
    path: str
    size: int


class Server:
    """Serves `folder` at `url`. Tests may swap the folder, stop it, and make files fail."""

    def __init__(
        self, folder: Path, prefix: str = "/games/soft17/", port: int = 0, max_age: int = 600
    ) -> None:
        self.folder, self.prefix, self.port, self.max_age = folder, prefix, port, max_age
        self.sent: list[Sent] = []
        """Each file served, by its path in the folder, with its size on the wire."""
        self.broken: set[str] = set()
        """A request whose path contains one of these gets a 503."""
        self._http: ThreadingHTTPServer | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self) -> None:
        """Start serving. After a stop, the address is the same as before."""
        self._http = ThreadingHTTPServer(("127.0.0.1", self.port), lambda *a: _Handler(self, *a))
        self._http.socket.listen(64)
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


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, site: Server, *arguments: object) -> None:
        self.site = site
        # A browser that leaves a page drops its downloads.
        with contextlib.suppress(ConnectionError):
            super().__init__(*arguments)  # type: ignore[arg-type]

    def do_GET(self) -> None:
        site, address = self.site, urlsplit(self.path)
        path, folder = unquote(address.path), site.folder.resolve()
        name = path.removeprefix(site.prefix) + ("index.html" if path.endswith("/") else "")
        file = Path(realpath(folder / name.replace("\0", "?")))
        if any(part in path for part in site.broken):
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        elif not (path.startswith(site.prefix) and file.is_relative_to(folder) and exists(file)):  # noqa: PTH110
            self.send_error(HTTPStatus.NOT_FOUND)
        elif file.is_dir():
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", address._replace(path=f"{address.path}/").geturl())
            self.end_headers()
        else:
            self._send(name, file)

    def _send(self, name: str, file: Path) -> None:
        body = file.read_bytes()
        kind = COMPRESSED.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.send_response(HTTPStatus.OK)
        if file.suffix in COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", f"max-age={self.site.max_age}")
        self.site.sent.append(Sent(name, len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser("tasks.py run")
    parser.add_argument("--port", type=int, help=f"by default {USUAL_PORT}, or any that is free")
    port = parser.parse_args().port
    # Saves belong to an address, so the port stays the same from run to run where it can.
    for candidate in [USUAL_PORT, 0] if port is None else [port]:
        try:
            with Server(ROOT / "dist", "/", candidate, max_age=0) as server:
                print(f"Soft 17 is at {server.url} (Ctrl+C stops it)", flush=True)
                with contextlib.suppress(KeyboardInterrupt):
                    while not threading.Event().wait(1):
                        pass
                return
        except (OSError, OverflowError) as error:
            print(f"Cannot serve on port {candidate}: {error}", file=sys.stderr)
    sys.exit(1)


if __name__ == "__main__":
    main()
