"""Playing the assistants' episodes again, and refusing to keep them where an agent may have changed unseen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from folkways.core.errors import ConfigError
from folkways.core.records import ASSISTANT
from folkways.models.fingerprints import SAME, UNSURE
from folkways.store.manifest import Manifest, Retest
from folkways.store.resume_state import ResumeState

if TYPE_CHECKING:
    from folkways.simulations.planner import Planner, StagePlan


def retest_for(old: Manifest | None, asked: bool) -> Retest:
    """Asking begins a new retest, unless the last one was interrupted."""
    last = old.retest if old else Retest()
    if not asked or last.unfinished:
        return last
    return Retest(number=last.number + 1 if old else 0, unfinished=True)


def require_known_agents(
    planner: "Planner", plans: Sequence["StagePlan"], old: Manifest | None, resume_state: ResumeState
) -> None:
    """Stops a run that would keep the work of an agent whose fingerprint cannot vouch for it."""
    judged = {grader.key for grader in old.graders} if old else set()
    for role, resolved in (
        (role, resolved) for role, models in planner.assignment.roles.items() for resolved in models
    ):
        fingerprint, label = resolved.identity["fingerprint"] or "", resolved.spec.title
        if not fingerprint.endswith(UNSURE) or resolved.spec.version is not None:
            continue
        kept = [
            job.id
            for plan in plans
            if role in plan.stage.roles or any(g.role == role and g.key in judged for g in plan.graders)
            if not (planner.retests and ASSISTANT in plan.stage.roles)
            for job in plan.jobs
            if role != ASSISTANT or job.label == label
        ]
        if kept and resume_state.touched(kept):
            again = " To play its episodes again, pass retest=True." if role == ASSISTANT else ""
            raise ConfigError(
                f"{planner.config.out} holds work of the {role} '{label}', and Folkways cannot tell whether that agent "
                f"has changed, since it uses a library, a file or the environment.{again} {_how_to_keep(fingerprint)} "
                "Any other 'version' makes it a new agent, which you then vouch for."
            )


def changed_agents(planner: "Planner", old: Manifest | None) -> str:
    """For a refusal to supersede work: what else can be done about assistants whose fingerprints have changed."""
    before = {
        label: own for stage in (old.stages.values() if old else ()) for label, own in stage["assistants"].items()
    }
    said = ""
    for resolved in planner.assignment.roles.get(ASSISTANT, ()):
        was = before.get(resolved.spec.title, {}).get("fingerprint")
        if resolved.plugin and was and was != resolved.identity["fingerprint"]:
            said += f" To test the changed '{resolved.spec.title}' on the same cases, use --retest. {_how_to_keep(was)}"
    return said


def _how_to_keep(fingerprint: str) -> str:
    return f'If it is the same agent, keep its work by giving it "version": "{SAME}{fingerprint}" beside its "model".'
