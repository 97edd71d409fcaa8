"""A web server for a site that is already built."""

import io
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO


class FileServer(ThreadingHTTPServer):
    # Several phones each ask for dozens of scripts at once.
    request_queue_size = 128

    def __init__(self, host: str, port: int, folder: Path) -> None:
        super().__init__((host, port), partial(_Handler, directory=folder))
        self.overrides: dict[str, bytes] = {}
        """JSON that is sent in place of the site's own files, by path."""

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up in mid-download.
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: FileServer

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        if (content := self.server.overrides.get(self.path.removeprefix("/"))) is None:
            return super().send_head()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)

    def end_headers(self) -> None:
        # Or a browser would guess how long files last, and mix this week's scripts with last week's.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not listed, so that the address stays in view."""
