"""What `run` and `judge` both set up: the scheduler of calls, the models, the journal and the runner."""

import contextlib
from collections.abc import AsyncIterator

from folkways.models.resolve import check_requirements, open_models
from folkways.models.retry import RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.simulations import costs
from folkways.simulations.config import ResolvedConfig
from folkways.simulations.pacing import Pacer
from folkways.simulations.progress import RunProgress
from folkways.simulations.roles import RoleAssignment
from folkways.simulations.runner import EpisodeScheduler
from folkways.store.journal import Journal


class BaseSession:
    """One command's work on a run folder. Raises ConfigError if a model lacks a key, a library or a needed price.

    Args:
        stack: Holds what lasts as long as the session, such as the folder's lock and the models' servers.
    """

    def __init__(self, config: ResolvedConfig, assignment: RoleAssignment, stack: contextlib.ExitStack) -> None:
        for model in assignment.models:
            check_requirements(model.spec)
        if config.settings.budget is not None:
            costs.require_prices(assignment)
        self.config, self.assignment, self._stack = config, assignment, stack
        self.folder = config.out.absolute()
        self._scheduler = CallScheduler(config.settings.concurrency, config.settings.budget)
        self.run_progress = RunProgress(lambda: self._scheduler.budget.spent)
        self._transports: dict[str, dict[str, RetryingModel]] = {}

    def _open_models(self) -> None:
        """Fills `_transports`, by role and label."""
        open_model = self._stack.enter_context(open_models(self.assignment.models))
        for role, model in self.assignment.pairs:
            transport = RetryingModel(model, open_model(model), self._scheduler)
            self._transports.setdefault(role, {})[model.spec.title] = transport
            self._scheduler.limiter(model.limits)

    @contextlib.asynccontextmanager
    async def _open_runner(self) -> AsyncIterator[EpisodeScheduler]:
        """A runner with a new journal. On leaving, the journal and the models are closed."""
        # More episodes than calls, so that none idles while one backs off; but a cap of 1 means one at a time.
        slots = 2 * self.config.settings.concurrency - 1
        pacer = Pacer(self._scheduler.budget, costs.price_table(self.assignment, None))
        journal = Journal(self.folder)
        try:
            yield EpisodeScheduler(slots, self._scheduler, pacer, journal, self.run_progress)
        finally:
            journal.close()
            for transports in self._transports.values():
                for transport in transports.values():
                    await transport.aclose()
