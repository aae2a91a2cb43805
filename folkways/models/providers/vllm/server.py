"""Starts, watches and stops vLLM servers."""

import contextlib
import http.client
import logging
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.text import redact
from folkways.models.providers.vllm.command import HOST, ServerCommand, require_vllm, server_commands
from folkways.models.spec import ModelSpec

log = logging.getLogger("folkways")

_WATCHDOG = Path(__file__).with_name("watchdog.py")
_TAIL_LINES, _TAIL_BYTES = 25, 16_000
_REMIND_SECONDS = 60


class VllmServer:
    """A `vllm serve` child process."""

    def __init__(self, command: ServerCommand, port: int, process: "subprocess.Popen[bytes]", log_path: Path) -> None:
        self.command, self.log_path, self.url = command, log_path, f"http://{HOST}:{port}/v1"
        self._port, self._process = port, process
        self.failed = False

    def health(self) -> int | None:
        """The status of /health, or None if nothing answers."""
        with contextlib.closing(http.client.HTTPConnection(HOST, self._port, timeout=5)) as connection:
            try:
                connection.request("GET", "/health")
                return connection.getresponse().status
            except (OSError, http.client.HTTPException):
                return None

    def failure_report(self) -> str | None:
        """A report with the end of the log, if the process or its engine has ended. None while it is alive."""
        if self._process.poll() is None and self.health() != 503:
            return None
        self.failed = True
        with self.log_path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
            lines = file.read().decode(errors="replace").splitlines()[-_TAIL_LINES:]
        how = "lost its engine" if self._process.returncode is None else f"ended with status {self._process.returncode}"
        tail = "\n".join(f"  {line}" for line in lines)
        return redact(f"vLLM, serving {self.command.base}, {how}. The end of its log, {self.log_path}:\n{tail}")

    def wait_until_healthy(self) -> None:
        """Wait with no time limit, since a first start downloads the model. Raises ConfigError if the server dies."""
        reminded = time.monotonic()
        while self.health() != 200:
            if report := self.failure_report():
                raise ConfigError(report)
            if time.monotonic() - reminded > _REMIND_SECONDS:
                reminded = time.monotonic()
                log.info("vLLM is still starting. Its log is %s.", self.log_path)
            time.sleep(0.2)


@contextlib.contextmanager
def vllm_server(command: ServerCommand, port: int = 0) -> Iterator[VllmServer]:
    """Start a server, which may not be healthy yet, and stop it at the end. Its log is kept only if it failed."""
    executable = require_vllm(command.settings)
    port = _free_port(port)
    with tempfile.NamedTemporaryFile(prefix="folkways-vllm-", suffix=".log", delete=False) as file:
        log.info("Starting vLLM for %s. Its log is %s.", command.base, file.name)
        # In a session of its own, so that Ctrl-C reaches only us, and calls in flight can end.
        process = subprocess.Popen(
            [sys.executable, "-I", _WATCHDOG, executable, *command.arguments(port)],
            stdin=subprocess.PIPE,
            stdout=file,
            stderr=subprocess.STDOUT,
            env=command.environment,
            start_new_session=True,
        )
    server = VllmServer(command, port, process, Path(file.name))
    try:
        yield server
    finally:
        process.communicate()
        if not server.failed:
            server.log_path.unlink(missing_ok=True)


@contextlib.contextmanager
def vllm_servers(specs: Sequence[ModelSpec]) -> Iterator[list[VllmServer]]:
    """Healthy servers for all of the specs. They start one after another, since each measures the free memory."""
    with contextlib.ExitStack() as stack:
        servers = []
        for command in server_commands(specs):
            servers.append(stack.enter_context(vllm_server(command)))
            servers[-1].wait_until_healthy()
        yield servers


def _free_port(port: int) -> int:
    """This port, or any for 0, if it is free. Another server on it would pass the health check in place of ours."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError as error:
            raise ConfigError(f"Port {port} cannot be used: {error.strerror}. Choose another --port.") from None
        return int(probe.getsockname()[1])
