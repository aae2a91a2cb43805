"""CuCu's options, and the checks that they fit together."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from folkways.core.files.tables import FileOptions
from folkways.core.validation import Filter, Names, split_list
from folkways.knowledge.curricula import EXAMPLE
from folkways.knowledge.languages import code_for
from folkways.models.spec import ModelSpec


def _restore_norwegian(value: Any) -> Any:
    # YAML reads Norwegian's code as false.
    return "no" if value is False else value


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Code = Annotated[str, BeforeValidator(_restore_norwegian), AfterValidator(code_for)]


class Options(FileOptions):
    """What --set takes for CuCu.

    Attributes:
        curriculum: The files or folders of learning outcomes. By default, the shipped example.
        country: The curriculum's country.
        language: The language in which questions are written.
        targets: The languages into which the named variants are translated.
        glossary: The user's tables of terms, which overrule the author's renderings.
        where: Keeps only the outcomes with these values.
        without: Leaves out the outcomes with these values.
        revisions: The most drafts of a text after the first.
        likeness: The similarity at which two queries are near-duplicates.
        review: Whether the run stops for a person to decide on each query.
        source_text: With False, the paper's ablation: no model sees the curriculum.
        transfer: A country for which each outcome is classed.
        judged: Whether the judge rates the pairs.
        embedder: The model for cross-lingual similarity and for topics.
        reference: A corpus of general questions, for topic divergence.
        comet: The COMET model that scores the translations.
    """

    curriculum: Names = ()
    country: Name | None = None
    language: Code | None = None
    targets: Annotated[tuple[Code, ...], BeforeValidator(split_list)] = ()
    glossary: Names = ()
    where: Filter = Field(default_factory=dict)
    without: Filter = Field(default_factory=dict)
    revisions: Annotated[int, Field(ge=0, le=5)] = 5
    likeness: Annotated[float, Field(ge=0.5, le=1)] = 0.8
    review: bool = False
    source_text: bool = True
    transfer: Name | None = None
    judged: bool = True
    embedder: ModelSpec | None = None
    reference: Names = ()
    comet: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _default_to_the_example(cls, values: Any) -> Any:
        """Uses the example only if no country is named, which would otherwise get Ireland's outcomes."""
        if isinstance(values, dict) and values.get("curriculum", EXAMPLE) == EXAMPLE and "country" not in values:
            grounded = str(values.get("source_text")).lower() not in ("false", "no", "off", "n", "f", "0")
            return {"curriculum": EXAMPLE if grounded else (), "country": "Ireland", "language": "en"} | values
        return values

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if self.source_text and not self.curriculum:
            raise ValueError("names a country but no curriculum. Add --set curriculum=FILE")
        if not self.country or not self.language:
            raise ValueError(
                "needs the curriculum's country, and the language to write in, "
                "as in --set 'country=South Korea' --set language=ko"
            )
        for position, target in enumerate(self.targets):
            if target in (self.language, *self.targets[:position]):
                raise ValueError(f"has '{target}' twice among the language and the targets. Remove one")
        if self.transfer and not self.source_text:
            raise ValueError("sets 'transfer', which classes the outcomes that source_text=false withholds. Remove one")
        if self.reference and not self.embedder:
            raise ValueError(
                "sets 'reference', which needs an embedder. Add --set embedder=openai:NAME, or "
                "--set embedder=local:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
            )
        if self.embedder and not self.reference and not self.targets:
            raise ValueError("sets 'embedder', which does nothing alone. Add --set reference=FILE, or targets")
        if (self.glossary or self.comet) and not self.targets:
            name = "glossary" if self.glossary else "comet"
            raise ValueError(f"sets '{name}', but nothing is translated. Add --set targets=CODES")
        return self
