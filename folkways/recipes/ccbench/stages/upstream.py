"""What the earlier stages have delivered, and what they still may.

Nothing is built on a part that a retry could yet change, or that retry would supersede paid work.
"""

import functools
from collections import Counter
from dataclasses import dataclass
from typing import Any

from folkways.core.hashing import digest
from folkways.recipes.ccbench.agents.checklist_writer import Advice
from folkways.recipes.ccbench.agents.verifier import VerifierResult
from folkways.recipes.ccbench.history import History
from folkways.recipes.ccbench.metrics import VERIFY
from folkways.recipes.ccbench.personas import CodedNorm, Culture, CulturePersona
from folkways.recipes.ccbench.queries import UserQuery
from folkways.recipes.ccbench.setup import Setup
from folkways.simulations.recipe import Upstream

QUERY, HISTORY, CHECKLIST, TWIN = "query", "history", "checklist", "twin"


@dataclass(frozen=True)
class PersonaWithHistory:
    """A persona with its history."""

    member: CulturePersona
    history: History
    # The chats that were planned, rejected ones too.
    planned: int

    def suffices(self, history: History) -> bool:
        return 2 * len(history.chats) >= self.planned

    def model_dump(self, **_: Any) -> dict[str, Any]:
        return self.member.model_dump(mode="json") | {"history": list(self.history.chats), "hash": self.history.hash}


@dataclass(frozen=True)
class VerifiedPersona:
    member: CulturePersona
    # Without the chats that the verifier found to state who the person is.
    history: History
    reading: VerifierResult
    hash: str

    def can_infer(self, norm: CodedNorm) -> bool:
        """A norm that the verifier read the wrong way round cannot fairly be asked of an assistant either."""
        found = self.reading.norms[norm.code]
        dropped = found.chats and self.history.chats.keys().isdisjoint(found.chats)
        return found.state == self.member.states[norm.code] and not dropped


@dataclass(frozen=True)
class Checklist:
    question: UserQuery
    # By the norm's code.
    advice: dict[str, Advice]
    hash: str


@dataclass(frozen=True)
class CCBenchUpstream:
    setup: Setup
    earlier: Upstream

    @functools.cached_property
    def screened(self) -> list[dict[str, Any]] | None:
        """None until the filter has seen every candidate."""
        return None if self.earlier.pending(QUERY) else list(self.earlier.outputs(QUERY))

    @functools.cached_property
    def questions(self) -> list[UserQuery]:
        if not self.setup.sifts:
            return self.setup.questions
        options = self.setup.options
        kept = [
            row for row in self.screened or () if not options.min_relevance or row["relevance"] > options.min_relevance
        ]
        return self.setup.choose([UserQuery(text=row["text"], topic=row["topic"]) for row in kept], options.query_count)

    @property
    def questions_to_come(self) -> int:
        setup = self.setup
        return min(setup.options.query_count, len(setup.questions)) if setup.sifts and self.screened is None else 0

    @functools.cached_property
    def talking(self) -> set[str]:
        """The personas with a chat still to come."""
        return {item.cluster_id for item in self.earlier.pending(HISTORY)}

    @functools.cached_property
    def lived(self) -> list[PersonaWithHistory]:
        said = {done.case.id: done.turns for done in self.earlier.done(HISTORY)}
        ended = [m for m in self.setup.members if m.id not in self.talking] if self.has_questions else []
        planned = ((member, [chat.id for chat in self.setup.chats[member.id]]) for member in ended)
        return [
            PersonaWithHistory(m, History({name: said[name] for name in ids if name in said}), len(ids))
            for m, ids in planned
        ]

    @property
    def has_questions(self) -> bool:
        return bool(self.questions or self.questions_to_come)

    @functools.cached_property
    def verified(self) -> list[VerifiedPersona]:
        found = []
        for item, output, *_ in self.earlier.done(VERIFY):
            lived: PersonaWithHistory = item.data
            reading = VerifierResult.model_validate(output)
            if lived.suffices(history := lived.history.without(reading.revealed)):
                found.append(VerifiedPersona(lived.member, history, reading, digest(item.hash, output)))
        return found

    @functools.cached_property
    def members_to_come(self) -> list[CulturePersona]:
        waiting = self.talking | {item.cluster_id for item in self.earlier.pending(VERIFY)}
        return [member for member in self.setup.members if member.id in waiting]

    @functools.cached_property
    def checklists(self) -> dict[str, list[Checklist]]:
        """By culture."""
        found: dict[str, list[Checklist]] = {culture.id: [] for culture in self.setup.cultures}
        for item, output, *_ in self.earlier.done(CHECKLIST):
            advice = {code: Advice(**row) for code, row in output["checklist"].items()}
            found[item.cluster_id].append(Checklist(item.data.question, advice, digest(item.hash, output)))
        return found

    def checklists_to_come(self, culture: Culture) -> int:
        return self._awaited_checklists[culture.id] + self.questions_to_come

    def checklists_at_best(self, culture: Culture) -> int:
        return len(self.checklists[culture.id]) + self.checklists_to_come(culture)

    @functools.cached_property
    def _awaited_checklists(self) -> Counter[str]:
        return Counter(item.cluster_id for item in self.earlier.pending(CHECKLIST))
