"""Joins a Ray cluster, or starts one on loopback."""

import contextlib
import logging
import os
import signal
from collections.abc import Iterator
from unittest import mock

import ray

from folkways.core.errors import ConfigError
from folkways.core.text import first_line

LOCAL = "local"


@contextlib.contextmanager
def ray_cluster(address: str, cpus: int) -> Iterator[None]:
    """Joins the cluster at `address`, or for "local" starts one with `cpus`. Raises ConfigError if that fails.

    A program that has already joined a cluster keeps it.
    """
    if ray.is_initialized():
        yield
        return
    quiet = {"logging_level": logging.ERROR, "log_to_driver": False}
    on_term = signal.getsignal(signal.SIGTERM)
    with contextlib.ExitStack() as stack:
        if address == LOCAL:
            stack.enter_context(_token_authentication())
        stack.callback(ray.shutdown)
        try:
            if address == LOCAL:
                with loopback_only():
                    ray.init(LOCAL, num_cpus=cpus, num_gpus=0, include_dashboard=False, **quiet)
            else:
                with mock.patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0"):
                    ray.init(address, **quiet)
        except Exception as error:
            reason = first_line(error)
            raise ConfigError(f"--ray {address}: {reason}. Give a running cluster's HOST:PORT, or 'local'.") from None
        # Ray has put in a handler of its own, which would end the run wherever it is.
        if signal.getsignal(signal.SIGTERM) is not on_term:
            signal.signal(signal.SIGTERM, on_term)
        yield


@contextlib.contextmanager
def _token_authentication() -> Iterator[None]:
    """Turns on Ray's token authentication, without which any user of the machine could run code on the cluster."""
    try:
        with mock.patch.dict(os.environ, RAY_AUTH_MODE="token"):
            # Ray read its settings when it was imported.
            ray._raylet.Config.initialize("")
            yield
    finally:
        ray._raylet.Config.initialize("")


@contextlib.contextmanager
def loopback_only() -> Iterator[None]:
    """Nodes that are started within this listen on loopback, and call nothing outside the machine."""
    with (
        # The second name is misleading: on any system, 0 keeps a cluster to loopback.
        mock.patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"),
        mock.patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # With no dashboard, this process is only for usage statistics. Even with those off, it asks the clouds'
        # metadata addresses where it is, and Ray has no setting against that.
        mock.patch("ray._private.services.start_api_server", return_value=(None, None)),
    ):
        yield
