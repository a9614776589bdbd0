"""`soft17 serve`: the standard library's file server, on loopback."""

import contextlib
import errno
import os
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

USUAL_PORT = 8017
# On Windows, `mimetypes` reads the registry, which may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class SiteServer(ThreadingHTTPServer):
    # The page starts all its downloads at once.
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"


class SiteHandler(SimpleHTTPRequestHandler):
    """Sends the files of one folder. It lists no folder, and follows no link that leads out."""

    extensions_map = TYPES

    def requested_file(self) -> Path | None:
        """Return the file that the request names, or None if the site has no such file."""
        # These errors mean that the file system cannot hold the name.
        with contextlib.suppress(OSError, ValueError):
            path = Path(self.translate_path(self.path))
            file = Path(os.path.realpath(path / "index.html" if path.is_dir() else path))
            if file.is_file() and file.is_relative_to(os.path.realpath(self.directory)):
                return file
        return None

    def send_head(self) -> BytesIO | BinaryIO | None:
        if not self.requested_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        # Another build may be served at this address with older dates on its files.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def cache_control(self) -> str:
        return "max-age=0"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        super().end_headers()

    def handle(self) -> None:
        # A browser that leaves a page drops its downloads.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(folder: Path, port: int | None) -> None:
    """Serve until Ctrl+C. Saves belong to an address, so the default port is always the same."""
    if not (folder / "index.html").is_file():
        raise ValueError(f"{folder} holds no built game")
    if port is not None and not 0 <= port <= 65_535:
        raise ValueError(f"a port is a number from 0 to 65535, not {port}")
    handler = partial(SiteHandler, directory=folder)
    wanted = USUAL_PORT if port is None else port
    try:
        server = SiteServer(("127.0.0.1", wanted), handler)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise OSError(f"cannot serve on port {wanted}: {error.strerror}") from None
        print(f"Port {USUAL_PORT} is taken. Scores saved there will not show.", file=sys.stderr)
        server = SiteServer(("127.0.0.1", 0), handler)
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Soft 17 is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
