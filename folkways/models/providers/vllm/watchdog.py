"""Runs a command, and ends all its processes when this one's standard input closes.

That pipe closes however Folkways ends, even by kill -9, so no server is left holding a GPU. It is run by its path.
"""

import contextlib
import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 15


def main() -> int:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, process_group=0)
    stopping = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())

    def listen() -> None:
        os.read(0, 1)
        stopping.set()

    threading.Thread(target=listen, daemon=True).start()
    while child.poll() is None and not stopping.wait(0.1):
        pass
    for number in (signal.SIGTERM, signal.SIGKILL):
        # Workers can outlive the server, so the whole group gets both.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, number)
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE_SECONDS)
    return child.returncode if child.returncode >= 0 else 128 - child.returncode


if __name__ == "__main__":
    sys.exit(main())
