"""The options that name a pack, a corpus and an embedder, and the knowledge that they give."""

from typing import Annotated

from pydantic import Field

from folkways.core.files.tables import FileOptions
from folkways.core.validation import Names
from folkways.knowledge.packs.lint import require_sound
from folkways.knowledge.packs.loading import SHIPPED, load_pack
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.retrieval.cache import ShowProgress
from folkways.knowledge.retrieval.corpus import Corpus
from folkways.knowledge.retrieval.search import Retriever
from folkways.models.embedders import embedder_key, open_embedder, require_embedder
from folkways.models.spec import ModelSpec


class KnowledgeOptions(FileOptions):
    pack: Annotated[Names, Field(min_length=1)] = (SHIPPED,)
    corpus: Annotated[str, Field(min_length=1)] | None = None
    embedder: ModelSpec | None = None


class KnowledgeBase:
    """Nothing is indexed, loaded or written until `library` is called."""

    def __init__(self, sources: KnowledgeOptions) -> None:
        reading = FileOptions(**{name: getattr(sources, name) for name in FileOptions.model_fields})
        self.graph = NormGraph(load_pack(sources.pack, reading))
        require_sound(self.graph)
        self._corpus = Corpus(sources.corpus, reading) if sources.corpus else None
        self._embedder = sources.embedder
        self._embedder_key = embedder_key(sources.embedder) if sources.embedder else None

    @property
    def id_inputs(self) -> dict[str, str | None]:
        return {
            "corpus": None if self._corpus is None else self._corpus.fingerprint,
            "embedder": self._embedder_key,
        }

    @property
    def hashes(self) -> dict[str, str]:
        return {"pack": self.graph.pack.hash}

    def require(self) -> None:
        if self._embedder:
            require_embedder(self._embedder)

    def library(self, progress: ShowProgress) -> Retriever:
        self.require()
        embedder = open_embedder(self._embedder) if self._embedder else None
        return Retriever(self.graph, self._corpus, embedder, progress)
