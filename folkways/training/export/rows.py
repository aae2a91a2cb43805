"""One exported row. It is built from the turns and a list of known fields, so nothing else can get in."""

from folkways.core.records import JUDGE, Row
from folkways.simulations.recipe.export import GOLD, ScoredEpisode
from folkways.training.export.dataset_card import ExportStats
from folkways.training.export.writers import MESSAGES


class RowBuilder:
    def __init__(self, contents: ExportStats) -> None:
        self._contents, self._spec, manifest = contents, contents.spec, contents.reader.manifest
        self._unit, self._is_pair = manifest.scorecard.cluster, bool(self._spec.levels)
        self._shared = {"run": contents.reader.folder.resolve().name, "recipe": manifest.recipe, "written_by": "model"}
        self._user = {role: contents.models[role]} if (role := self._spec.user_role) else {}

    @property
    def columns(self) -> dict[str, str]:
        """Of a plain table."""
        texts = ("id", "split", *("question", "answer") * self._is_pair)
        about = (*self._shared, "episode", self._unit, *self._spec.tags, "assistant", *self._user, "judge")
        scores = dict.fromkeys(self._spec.metrics, "DOUBLE")
        return (
            dict.fromkeys(texts, "VARCHAR")
            | {"messages": MESSAGES}
            | dict.fromkeys((*about, "grants"), "VARCHAR")
            | scores
        )

    def of(self, sample: ScoredEpisode, split: str) -> Row:
        contents, messages = self._contents, self._messages(sample)
        names = {"id": sample.id, "split": split}
        # All texts, and none missing: datasets guesses each type from the first rows of the first file.
        about = self._shared | {
            "episode": sample.tags.get("episode", sample.id),
            self._unit: sample.cluster,
            **{tag: sample.tags.get(tag, "") for tag in self._spec.tags},
            "assistant": sample.tags.get("answerer", sample.assistant),
            **self._user,
            "judge": contents.branched_by[JUDGE]["label"] if contents.branched_by else contents.judge,
        }
        if sample.tags.get("review") == "edited":
            about["written_by"] = "model, with a person's edit to the question"
        if contents.format == "dpo":
            rejected = [{"role": "assistant", "content": sample.output["rejected"]}]
            pair = {"prompt": messages[:-1], "chosen": messages[-1:], "rejected": rejected}
            return pair | names | {"provenance": about | {GOLD: contents.branched_by[GOLD]["label"]}}
        about["grants"] = ", ".join(sample.grants)
        scores = {name: sample.scores.get(name) for name in self._spec.metrics}
        if contents.format == "sft":
            about["scores"] = ", ".join(f"{name} {score:g}" for name, score in scores.items() if score is not None)
            return {"messages": messages} | names | {"provenance": about}
        plain = {"question": sample.turns[0].text, "answer": sample.turns[1].text} if self._is_pair else {}
        return names | plain | {"messages": messages} | about | scores

    def _messages(self, sample: ScoredEpisode) -> list[dict[str, str]]:
        options = self._contents.options
        level = self._spec.levels[sample.tags["level"]] if options.state_level else ""
        system = " ".join(filter(None, (options.system, level)))
        said = [{"role": turn.speaker, "content": turn.text} for turn in sample.turns]
        return [{"role": "system", "content": system}] * bool(system) + said
