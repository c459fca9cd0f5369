"""The operator's settings, from the environment and from `.env`.

A field's description is the fix that is offered when its value is wrong. No message repeats a
value: a secret pasted on the wrong line is still a secret.
"""

import hmac
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import SetupError

TELEGRAM_API_URL = "https://api.telegram.org"
PROXY_VARIABLES = ("https_proxy", "http_proxy", "all_proxy", "no_proxy")

_ENV_FILE = Path(".env")
_LOOPBACK = "127.0.0.1"
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_POSTGRES_URL = re.compile(
    r"postgres(?:ql)?(?:\+psycopg2?)?://"
    r"(?P<rest>(?:[^:/@]*(?::[^@]*)?@)?"
    r"(?:\[[^\]]+\]|[^:/?@]*)(?::\d+)?(?:[/?][^@]*)?)"
)


class Address(NamedTuple):
    host: str
    port: int


def _bare(text: str) -> str:
    """Drop the spaces and quotes that `docker --env-file` and Windows' `set` leave in a value."""
    text = text.strip()
    quoted = len(text) > 1 and _QUOTES.get(text[0]) == text[-1]
    return text[1:-1].strip() if quoted else text


def _plain(text: str) -> str:
    """Read full-width characters and typographic dashes as their ASCII twins."""
    return re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))


def _match(pattern: str | re.Pattern[str], text: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, text):
        return match
    raise ValueError("not in the expected form")


def _token(text: str) -> str:
    return _match(r"(?:bot)?([0-9]+:[A-Za-z0-9_-]+)", _plain(text))[1]


def _webhook_secret(text: str) -> str:
    return _match(r"[A-Za-z0-9_-]{1,256}", text)[0]


def _web_url(text: str) -> str:
    url = urlsplit(_match(r"(?i)https?://[^\s@#]+", text)[0])
    if not url.hostname or url.port == 0:
        raise ValueError("no host and port to call")
    return url.geturl()


def _api_root(text: str) -> str:
    root = _web_url(text).rstrip("/")
    if "?" in root or re.search(r"/bot\d+:", urlsplit(root).path):
        raise ValueError("more than the root")
    return root.removesuffix("/bot") if urlsplit(root).path else root


def _public_url(text: str) -> str:
    return _match(r"[^?{}]+", _web_url(text))[0].rstrip("/") + "/"


def _app_name(text: str) -> str:
    return _match(r"(?a)(?:(?:https://)?t\.me/\w+/)?(\w{3,30})", _plain(text))[1]


def _origins(text: str) -> tuple[str, ...]:
    words = re.findall(r"[^\s,]+", _plain(text))
    return tuple(_match(r"(?a)(https?://[\w.*-]+(?::\d+)?)/?", word)[1] for word in words)


def _database_url(text: str) -> str:
    if text.startswith("sqlite:"):
        path = _match(r"sqlite:///(.+)", text)[1]
        return f"sqlite:///{Path(path).expanduser()}" if path.startswith("~/") else text
    return "postgresql://" + _match(_POSTGRES_URL, text)["rest"]


def _default_database_url() -> SecretStr:
    folder = user_data_path("twentyfour", appauthor=False)
    return SecretStr(f"sqlite:///{folder / 'twentyfour.db'}")


def _chat_ids(text: str) -> frozenset[int]:
    words = re.findall(r"""[^\s,;、\[\]"']+""", _plain(text))
    if not words:
        raise ValueError("no chat ids")
    return frozenset(int(_match(r"-?[1-9][0-9]{0,17}", word)[0]) for word in words)


def _address(text: str) -> Address:
    ipv6, host, port = _match(r"(?:(?:\[(.+)\]|([\w.-]*)):)?([0-9]{1,5})", _plain(text)).groups()
    if int(port) > 65535:
        raise ValueError("no such port")
    return Address(ipv6 or host or _LOOPBACK, int(port))


def _log_level(text: str) -> str:
    return "WARNING" if text.upper() == "WARN" else text.upper()


def _typed(read: Callable[[str], object]) -> BeforeValidator:
    """Pass what a person typed through `read`, and leave a program's own values as they are."""
    return BeforeValidator(lambda value: read(value) if isinstance(value, str) else value)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        enable_decoding=False,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    telegram_bot_token: Annotated[SecretStr | None, _typed(_token)] = Field(
        default=None,
        description="copy the whole token from @BotFather, which is digits, a colon and letters",
    )
    telegram_api_url: Annotated[str, _typed(_api_root)] = Field(
        default=TELEGRAM_API_URL,
        description="give only the root of the Bot API server, such as http://127.0.0.1:8081",
    )
    database_url: Annotated[SecretStr, _typed(_database_url)] = Field(
        default_factory=_default_database_url,
        description="write sqlite:///path/to/file.db or postgresql://user:password@host/name, "
        "with %40 for any other @",
    )
    messages_per_second: Annotated[float, _typed(_plain)] = Field(
        default=30,
        gt=0,
        allow_inf_nan=False,
        description="give a number above zero, such as 30 or 0.5",
    )
    allowed_chats: Annotated[frozenset[int], _typed(_chat_ids)] = Field(
        default=frozenset(),
        description="list numeric chat ids, such as -1001234567890, 123456789",
    )
    webhook_url: Annotated[str | None, _typed(_web_url)] = Field(
        default=None,
        description="give the bot's public address, such as https://example.org/telegram",
    )
    webhook_secret: Annotated[SecretStr | None, _typed(_webhook_secret)] = Field(
        default=None,
        description="use up to 256 of the characters A-Z, a-z, 0-9, _ and -, or leave it empty",
    )
    public_url: Annotated[str | None, _typed(_public_url)] = Field(
        default=None,
        description="give the table's public address, such as https://example.org/24/",
    )
    mini_app_name: Annotated[str | None, _typed(_app_name)] = Field(
        default=None,
        description="give the short name that you chose with /newapp at @BotFather",
    )
    frame_origins: Annotated[tuple[str, ...], _typed(_origins)] = Field(
        default=(),
        description="list origins, such as https://example.org",
    )
    listen: Annotated[Address, _typed(_address)] = Field(
        default=Address(_LOOPBACK, 8080),
        description="write host:port, such as 127.0.0.1:8080",
    )
    metrics_listen: Annotated[Address | None, _typed(_address)] = Field(
        default=None,
        description="write host:port, such as 127.0.0.1:9024",
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], _typed(_log_level)
    ] = Field(default="INFO", description="choose DEBUG, INFO, WARNING or ERROR")

    @model_validator(mode="before")
    @classmethod
    def _leave_blanks_unset(cls, given: dict[str, Any]) -> dict[str, Any]:
        bare = {name: _bare(v) if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @model_validator(mode="after")
    def _check_addresses(self) -> Self:
        # Only a self-hosted Bot API server, or one for tests, takes plain HTTP.
        own_server = self.telegram_api_url != TELEGRAM_API_URL
        if not own_server and (self.webhook_url or "").startswith("http:"):
            raise SetupError("WEBHOOK_URL must start with https://, as Telegram calls no other.")
        if not own_server and (self.public_url or "").startswith("http:"):
            raise SetupError("PUBLIC_URL must start with https://, as Telegram opens no other.")
        listens = self.webhook_url or self.public_url
        if listens and self.metrics_listen == self.listen and self.listen.port:
            raise SetupError("METRICS_LISTEN is the same as LISTEN: give it a port of its own.")
        return self

    @property
    def secret(self) -> str:
        """What Telegram must show the webhook. Workers that share a token agree on it."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        if not self.telegram_bot_token:
            raise SetupError("TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather.")
        token = self.telegram_bot_token.get_secret_value()
        return hmac.new(token.encode(), b"twentyfour webhook", "sha256").hexdigest()

    @property
    def table_key(self) -> bytes:
        """What signs the table's links and its guests' secrets, on every worker alike."""
        token = self.telegram_bot_token.get_secret_value() if self.telegram_bot_token else ""
        return hmac.digest(token.encode(), b"twentyfour table", "sha256")

    def mini_app_link(self, username: str) -> str:
        name = self.mini_app_name
        return f"https://t.me/{username}" + (f"/{name}" if name else "")

    def secrets(self) -> list[str]:
        """What must never be logged."""
        found = _passwords(self.database_url.get_secret_value())
        if self.telegram_bot_token:
            found.append(self.telegram_bot_token.get_secret_value())
        if self.telegram_bot_token or self.webhook_secret:
            found.append(self.secret)
        return list(dict.fromkeys(found))


NAMES = (*Settings.model_fields, *PROXY_VARIABLES)


def _passwords(database_url: str) -> list[str]:
    """The passwords in a database's address, both as written and as the server receives them."""
    written = re.findall(r"://[^:/@]*:([^@]+)@", database_url)
    written += re.findall(r"[?&]\w*password=([^&]+)", database_url)
    return written + [unquote(password) for password in written]


def load() -> Settings:
    """Read the environment and, for what it leaves unset, `.env` in the current folder."""
    text = _env_text()
    _check_lines(text)
    _export_proxies(text)
    try:
        return Settings(_env_file=_ENV_FILE)  # type: ignore[call-arg]
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
    raise SetupError(f"{name.upper()} is not valid: {Settings.model_fields[name].description}.")


def _export_proxies(text: str) -> None:
    """Proxies are looked up in the environment, where a name may be in either case."""
    given = {name.lower() for name, value in os.environ.items() if value}
    for name, value in dotenv_values(stream=io.StringIO(text)).items():
        if name.lower() in set(PROXY_VARIABLES) - given and (address := _bare(value or "")):
            os.environ[name.lower()] = address


def unread_lines() -> dict[int, str]:
    """The names in `.env` that are no setting, by line."""
    named = {_line(entry): entry.key for entry in _entries(_env_text()) if entry.key}
    return {line: name for line, name in named.items() if name.lower() not in NAMES}


def _env_text() -> str:
    if not _ENV_FILE.is_file():
        return ""
    not_utf8 = ".env is in UTF-16 or another encoding that is not UTF-8: save it again as UTF-8."
    try:
        text = _ENV_FILE.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(not_utf8) from None
    except OSError as error:
        raise SetupError(f".env cannot be read ({error.strerror}): check who owns it.") from None
    if "\0" in text:
        raise SetupError(not_utf8)
    return text


def _check_lines(text: str) -> None:
    """Refuse a line that would be skipped: a lost ALLOWED_CHATS opens the bot to everyone."""
    for entry in _entries(text):
        if entry.error or (entry.key and entry.value is None):
            raise SetupError(
                f"Line {_line(entry)} of .env cannot be read: "
                "write it as NAME=value, with any quotes in pairs."
            )


def _entries(text: str) -> Iterator[Binding]:
    return parse_stream(io.StringIO(text))


def _line(entry: Binding) -> int:
    """An entry begins with the blank lines above it."""
    source = entry.original.string
    return entry.original.line + source.removesuffix(source.lstrip()).count("\n")
