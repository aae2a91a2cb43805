"""The server. It answers only GET, to this machine's names and with its token, and reads no path that is asked for."""

import logging
import os
import re
import socket
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from folkways.core.errors import ConfigError, format_exception
from folkways.eval.browser.index import RunIndex, state_of
from folkways.viewer.web import routes
from folkways.viewer.web.access import AccessToken
from folkways.viewer.web.routes import Response

log = logging.getLogger("folkways")

PORT = 8642
# With any port, since an SSH tunnel may give another.
_OUR_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_NO_TOKEN = "Open the whole address that `folkways view` printed, with its token. This link then works in this browser."
# Reading a live run again takes at most one part in this many of the time, which leaves the rest to the run.
_SPARING = 5


class ViewerServer(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int | None) -> None:
        self._folder, self._lock, self._closed = folder, threading.Lock(), threading.Event()
        self._asked, self._due = threading.Event(), 0.0
        super().__init__(("127.0.0.1", PORT if port is None else port), _Handler, bind_and_activate=False)
        try:
            self._bind(may_move=port is None)
            self._snapshot = self._read()
        except BaseException:
            self.server_close()
            raise
        self.access = AccessToken()
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    def url(self, *, single_use: bool = False) -> str:
        token = self.access.single_use_token() if single_use else self.access.token
        return f"http://127.0.0.1:{self.server_address[1]}/?token={token}"

    def answer(self, path: str, query: dict[str, str]) -> Response:
        self._asked.set()
        if path == "/state":
            return Response(self._snapshot.state, "text/plain")
        with self._lock:
            return routes.answer(self._snapshot, path, query)

    def close(self) -> None:
        self._closed.set()
        self._asked.set()
        self.server_close()
        self._follower.join()
        with self._lock:
            self._snapshot.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser drops its connections at will."""

    def _bind(self, *, may_move: bool) -> None:
        try:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            self.socket.bind(self.server_address)
        except OSError as error:
            if not may_move:
                raise ConfigError(
                    f"Port {self.server_address[1]} cannot be used: {error.strerror}. Give another --port."
                ) from None
            self.socket.bind(("127.0.0.1", 0))
        self.server_address = self.socket.getsockname()
        self.server_activate()

    def _read(self) -> RunIndex:
        started, slow = time.monotonic(), threading.Timer(3, log.info, ["Reading %s...", self._folder])
        slow.daemon = True
        if not self._due:
            slow.start()
        try:
            return RunIndex(self._folder)
        finally:
            slow.cancel()
            self._due = time.monotonic() + max(1.0, (_SPARING - 1) * (time.monotonic() - started))

    def _follow(self) -> None:
        """Only while someone is looking. Pages go on being served from the old snapshot meanwhile."""
        while self._asked.wait() and not self._closed.wait(max(0.05, self._due - time.monotonic())):
            self._asked.clear()
            if self._closed.is_set():
                return
            if state_of(self._folder) == self._snapshot.state:
                continue
            try:
                new = self._read()
            except Exception as error:
                log.warning("The pages stay as they were, for now. %s", format_exception(error))
                continue
            with self._lock:
                old, self._snapshot = self._snapshot, new
                old.close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ViewerServer

    def do_GET(self) -> None:
        path, _, rest = self.path.partition("?")
        query, headers = dict(parse_qsl(rest)), dict(_HEADERS)
        token = query.pop("token", "")
        # A page elsewhere could point its own name at this machine, and then read the run.
        if not _OUR_HOST.fullmatch(self.headers.get("Host", "")):
            response = Response("Open this as localhost or 127.0.0.1.", "text/plain", HTTPStatus.FORBIDDEN)
        elif not self.server.access.admits(token, self.headers.get_all("Cookie", ())):
            response = Response(_NO_TOKEN, "text/plain", HTTPStatus.FORBIDDEN)
        else:
            headers |= {"Set-Cookie": self.server.access.cookie} if token else {}
            try:
                response = self.server.answer(path, query)
            except Exception as error:
                log.warning("%s cannot be shown: %s", path, format_exception(error))
                response = Response(
                    "This page cannot be shown. The terminal says why.", "text/plain", HTTPStatus.INTERNAL_SERVER_ERROR
                )
        body = response.text.encode(errors="replace")
        self.send_response(response.status)
        for name, value in (
            headers | {"Content-Type": f"{response.kind}; charset=utf-8", "Content-Length": len(body)}
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet."""
