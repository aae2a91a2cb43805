"""The viewer's token, which keeps other users of the machine out."""

import hmac
import logging
import secrets
from collections.abc import Iterable

import platformdirs

from folkways.core.files.atomic import atomic_write
from folkways.core.hashing import digest

log = logging.getLogger("folkways")

_YEAR = 365 * 24 * 3600


class AccessToken:
    """A browser brings the token in the address once, and after that in a cookie."""

    def __init__(self) -> None:
        self.token, self._single_use = _kept_token(), set[str]()
        # Ports share their cookies, and a tunnel may lead to a viewer with another token.
        self._pair = f"folkways-{digest(self.token)[:8]}={self.token}"
        self.cookie = f"{self._pair}; Max-Age={_YEAR}; Path=/; HttpOnly; SameSite=Lax"

    def single_use_token(self) -> str:
        """For a command line, which other users can read."""
        self._single_use.add(token := secrets.token_urlsafe(24))
        return token

    def admits(self, token: str, cookies: Iterable[str]) -> bool:
        given = [(token, self.token), *((pair.strip(), self._pair) for line in cookies for pair in line.split(";"))]
        if token in self._single_use:
            self._single_use.discard(token)
            return True
        return any(hmac.compare_digest(own.encode(errors="replace"), right.encode()) for own, right in given)


def _kept_token() -> str:
    path, token = platformdirs.user_state_path("folkways") / "viewer-token", secrets.token_hex(24)
    try:
        if path.exists() and len(kept := path.read_bytes().strip()) == len(token) and kept.isalnum():
            return kept.decode()
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with atomic_write(path) as draft:
            draft.touch(0o600)
            draft.write_text(token, encoding="ascii")
    except OSError as error:
        log.warning("%s cannot be kept (%s), so this address lasts only until the viewer ends.", path, error.strerror)
    return token
