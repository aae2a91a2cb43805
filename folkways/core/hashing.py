"""The two hashes that every stored id depends on. Neither may ever change."""

import hashlib
import json
from typing import Any

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def digest(*parts: Any) -> str:
    """A stable 80-bit hash of JSON values. Stored ids depend on it, so it must never change."""
    return hashlib.blake2b(_CANONICAL.encode(parts).encode(), digest_size=10).hexdigest()


def join_hash(*parts: str) -> str:
    """A stable 64-bit hash of texts, at a third of the cost of `digest`. Seeds' ids and splits depend on it."""
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()
