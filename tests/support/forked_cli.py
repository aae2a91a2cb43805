"""The command in a process of its own, for tests that kill it or limit it."""

import multiprocessing
import os
import resource
import sys

from folkways import cli

# Importing these is most of a short command's time, so each process is forked from one that has done so.
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["folkways.recipes.cultureconverse", "folkways.models.providers.openai.model"])
STDERR = "stderr.txt"


def fork_cli(*arguments, max_file_bytes=None):
    """Starts the command in the working folder, and returns its process. Its standard error goes to STDERR."""
    process = _CONTEXT.Process(target=_main, args=(arguments, dict(os.environ), max_file_bytes), daemon=True)
    process.start()
    return process


def kill(process):
    process.kill()
    process.join()


def _main(arguments, environment, max_file_bytes):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(STDERR, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    if max_file_bytes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (max_file_bytes, max_file_bytes))
    sys.argv = ["folkways", *arguments]
    cli.main()
