"""The recipe's options."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from folkways.core.files.tables import FileOptions
from folkways.core.validation import Filter, Names, listed
from folkways.knowledge.curricula import EXAMPLE
from folkways.knowledge.languages import code_for
from folkways.models.spec import ModelSpec


def _code(value: Any) -> Any:
    # YAML reads Norwegian's code as false.
    return "no" if value is False else value


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Code = Annotated[str, BeforeValidator(_code), AfterValidator(code_for)]


class Options(FileOptions):
    curriculum: Names = ()
    country: Name | None = None
    language: Code | None = None
    targets: Annotated[tuple[Code, ...], BeforeValidator(listed)] = ()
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
    def _default_to_the_example(cls, given: Any) -> Any:
        """Only with no country named, which would otherwise get Ireland's outcomes."""
        if isinstance(given, dict) and given.get("curriculum", EXAMPLE) == EXAMPLE and "country" not in given:
            grounded = str(given.get("source_text")).lower() not in ("false", "no", "off", "n", "f", "0")
            return {"curriculum": EXAMPLE if grounded else (), "country": "Ireland", "language": "en"} | given
        return given

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.source_text and not self.curriculum:
            raise ValueError("names a country but no curriculum. Add --set curriculum=FILE")
        if not self.country or not self.language:
            raise ValueError(
                "needs the curriculum's country, and the language to write in, "
                "as in --set 'country=South Korea' --set language=ko"
            )
        for target in (t for n, t in enumerate(self.targets) if t in (self.language, *self.targets[:n])):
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
        for name in (name for name in ("glossary", "comet") if getattr(self, name) and not self.targets):
            raise ValueError(f"sets '{name}', but nothing is translated. Add --set targets=CODES")
        return self
