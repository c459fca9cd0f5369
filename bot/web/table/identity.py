"""Who is at a page: a Telegram user, by signed launch data, or a guest, by a secret of ours."""

import hmac
import secrets
from dataclasses import dataclass
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.game.model.requests import Person
from bot.game.model.room import guest_id

LAUNCH_LASTS = 24 * 3600  # Telegram sets no limit, and a reload keeps the old date
MOST_FIELDS = 50


class _User(BaseModel):
    id: int = Field(gt=0, lt=2**53)
    first_name: str = ""
    language_code: str | None = None


@dataclass(frozen=True)
class Launch:
    person: Person
    start: str  # what followed `startapp=` in the link


def verified(launch_data: str, token: str) -> dict[str, str] | None:
    """The fields of a Mini App's `initData`, if Telegram signed them for this bot."""
    try:
        pairs = parse_qsl(launch_data, True, strict_parsing=True, max_num_fields=MOST_FIELDS)
    except ValueError:
        return None
    fields = dict(pairs)
    if len(fields) < len(pairs):
        return None
    given = fields.pop("hash", "")
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    signed = hmac.digest(key, text.encode(), "sha256").hex()
    return fields if hmac.compare_digest(given.encode(), signed.encode()) else None


def launched(launch_data: str, token: str, now: float) -> Launch | None:
    """None if it is forged, too old, or names no user."""
    fields = verified(launch_data, token) or {}
    try:
        user = _User.model_validate_json(fields.get("user", ""))
        fresh = now - int(fields.get("auth_date", "")) < LAUNCH_LASTS
    except ValueError:
        return None
    person = Person(user.id, user.first_name, user.language_code)
    return Launch(person, fields.get("start_param", "")) if fresh else None


class Signer:
    """Makes tokens that only a holder of the key can make. Nothing is stored for them."""

    def __init__(self, key: bytes, purpose: str) -> None:
        self._key = hmac.digest(key, purpose.encode(), "sha256")

    def signed(self, text: str) -> str:
        return f"{text}.{hmac.digest(self._key, text.encode(), 'sha256').hex()[:32]}"

    def opened(self, token: str) -> str | None:
        text = token.rpartition(".")[0]
        return text if token.isascii() and hmac.compare_digest(token, self.signed(text)) else None


class Guests:
    def __init__(self, key: bytes) -> None:
        self._signer = Signer(key, "guest")

    def issue(self, now: float) -> tuple[int, str]:
        """A new guest's id and secret."""
        id = guest_id(now, secrets.randbits(64))
        return id, self._signer.signed(str(id))

    def holder_of(self, secret: str) -> int | None:
        id = self._signer.opened(secret)
        return int(id) if id else None
