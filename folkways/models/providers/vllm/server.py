"""One vLLM server's life: started, waited for, watched and stopped."""

import contextlib
import http.client
import logging
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.text import redact
from folkways.models.providers.vllm.command import HOST, ServerCommand, require_vllm

log = logging.getLogger("folkways")

_WATCHDOG = Path(__file__).with_name("watchdog.py")
_TAIL_LINES, _TAIL_BYTES = 25, 16_000
_REMIND_SECONDS = 60


class VllmServer:
    def __init__(self, launch: ServerCommand, port: int, process: "subprocess.Popen[bytes]", log_path: Path) -> None:
        self.launch, self.log_path, self.url = launch, log_path, f"http://{HOST}:{port}/v1"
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

    def death(self) -> str | None:
        """What to tell the user, once the process has ended or its engine has."""
        if self._process.poll() is None and self.health() != 503:
            return None
        self.failed = True
        with self.log_path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
            lines = file.read().decode(errors="replace").splitlines()[-_TAIL_LINES:]
        how = "lost its engine" if self._process.returncode is None else f"ended with status {self._process.returncode}"
        tail = "\n".join(f"  {line}" for line in lines)
        return redact(f"vLLM, serving {self.launch.base}, {how}. The end of its log, {self.log_path}:\n{tail}")

    def wait_until_healthy(self) -> None:
        """There is no time limit, since a first start downloads the model."""
        reminded = time.monotonic()
        while self.health() != 200:
            if said := self.death():
                raise ConfigError(said)
            if time.monotonic() - reminded > _REMIND_SECONDS:
                reminded = time.monotonic()
                log.info("vLLM is still starting. Its log is %s.", self.log_path)
            time.sleep(0.2)


@contextlib.contextmanager
def vllm_server(launch: ServerCommand, port: int = 0) -> Iterator[VllmServer]:
    """It may not be healthy yet. Its log is kept only if it failed."""
    command = require_vllm(launch.placing)
    port = _free(port)
    with tempfile.NamedTemporaryFile(prefix="folkways-vllm-", suffix=".log", delete=False) as file:
        log.info("Starting vLLM for %s. Its log is %s.", launch.base, file.name)
        # In a session of its own, so that Ctrl-C reaches only us, and calls in flight can land.
        process = subprocess.Popen(
            [sys.executable, "-I", _WATCHDOG, command, *launch.arguments(port)],
            stdin=subprocess.PIPE,
            stdout=file,
            stderr=subprocess.STDOUT,
            env=launch.environment,
            start_new_session=True,
        )
    server = VllmServer(launch, port, process, Path(file.name))
    try:
        yield server
    finally:
        process.communicate()
        if not server.failed:
            server.log_path.unlink(missing_ok=True)


def _free(port: int) -> int:
    """Another server on the port would pass the health check in place of ours."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError as error:
            raise ConfigError(f"Port {port} cannot be used: {error.strerror}. Choose another --port.") from None
        return int(probe.getsockname()[1])
