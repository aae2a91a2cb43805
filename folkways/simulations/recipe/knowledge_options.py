"""The options that name a pack, a corpus and an embedder, and the knowledge that they give."""

from typing import Annotated

from pydantic import Field

from folkways.core.files.tables import FileOptions
from folkways.core.validation import Names
from folkways.knowledge.packs.lint import require_valid
from folkways.knowledge.packs.loading import SHIPPED, load_pack
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.retrieval.cache import ShowProgress
from folkways.knowledge.retrieval.corpus import Corpus
from folkways.knowledge.retrieval.search import Retriever
from folkways.models.embedders import embedder_key, open_embedder, require_embedder
from folkways.models.spec import ModelSpec


class KnowledgeOptions(FileOptions):
    """The options of a recipe that retrieves evidence."""

    pack: Annotated[Names, Field(min_length=1)] = (SHIPPED,)
    corpus: Annotated[str, Field(min_length=1)] | None = None
    embedder: ModelSpec | None = None


class KnowledgeBase:
    """A run's pack and corpus. Nothing is indexed or written, and no embedder is loaded, until a retriever is made."""

    def __init__(self, options: KnowledgeOptions) -> None:
        file_options = FileOptions(**{name: getattr(options, name) for name in FileOptions.model_fields})
        self.graph = NormGraph(load_pack(options.pack, file_options))
        require_valid(self.graph)
        self._corpus = Corpus(options.corpus, file_options) if options.corpus else None
        self._embedder = options.embedder
        self._embedder_key = embedder_key(options.embedder) if options.embedder else None

    @property
    def id_inputs(self) -> dict[str, str | None]:
        return {"corpus": None if self._corpus is None else self._corpus.fingerprint, "embedder": self._embedder_key}

    @property
    def hashes(self) -> dict[str, str]:
        return {"pack": self.graph.pack.hash}

    def require(self) -> None:
        """Raises ConfigError if the embedder lacks its key or its library."""
        if self._embedder:
            require_embedder(self._embedder)

    def retriever(self, progress: ShowProgress) -> Retriever:
        self.require()
        embedder = open_embedder(self._embedder) if self._embedder else None
        return Retriever(self.graph, self._corpus, embedder, progress)
