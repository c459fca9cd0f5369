import os
import re
import traceback
from pathlib import Path
from unittest import mock
from urllib.request import getproxies_environment

import pytest

from bot.errors import SetupError
from bot.settings import NAMES, Address, Settings, load, unread_lines

TOKEN = "123456:made-up_Token"
EXAMPLE = Path(__file__).parents[1] / ".env.example"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    others = {name: value for name, value in os.environ.items() if name.lower() not in NAMES}
    with mock.patch.dict(os.environ, others, clear=True):  # loading adds proxies to it
        yield tmp_path / ".env"


def loaded(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load()


def test_defaults_are_safe_and_create_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    settings = load()
    assert settings.telegram_bot_token is None
    assert settings.telegram_api_url == "https://api.telegram.org"
    assert re.fullmatch(r"sqlite:///.+twentyfour\.db", settings.database_url.get_secret_value())
    assert settings.messages_per_second == 30
    assert settings.allowed_chats == frozenset()
    assert settings.listen == Address("127.0.0.1", 8080)
    assert (settings.webhook_url, settings.metrics_listen) == (None, None)
    assert settings.secrets() == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "text",
    [
        "TELEGRAM_BOT_TOKEN={}",
        "\ufeffTELEGRAM_BOT_TOKEN={}\r\n",
        "# 机器人\rTELEGRAM_BOT_TOKEN={}\r",
        '  TELEGRAM_BOT_TOKEN = " {} "  # mine\n',
        "export TELEGRAM_BOT_TOKEN='{}'",
        "TELEGRAM_BOT_TOKEN=“{}”",
        "TELEGRAM_BOT_TOKEN=\u00a0{}\u3000",
        "telegram_bot_token=bot{}",
        "EDITOR=vi\nSECRET=theirs\n\nTELEGRAM_BOT_TOKEN={}\nWEBHOOK_URL=\nLISTEN=' '",
    ],
)
def test_env_file_as_people_save_it(text):
    assert loaded(text.format(TOKEN)) == Settings(telegram_bot_token=TOKEN)


def test_the_environment_wins_unless_empty(monkeypatch):
    monkeypatch.setenv("MESSAGES_PER_SECOND", '"5"\r')
    monkeypatch.setenv("LOG_LEVEL", "")
    settings = loaded("MESSAGES_PER_SECOND=10\nLOG_LEVEL=error")
    assert (settings.messages_per_second, settings.log_level) == (5, "ERROR")


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("allowed_chats", "7", {7}),
        ("allowed_chats", "-1001234567890, 7 8,", {-1001234567890, 7, 8}),
        ("allowed_chats", "[-5, 7]", {-5, 7}),
        ("allowed_chats", "−5，７、8；9", {-5, 7, 8, 9}),
        ("listen", "0.0.0.0:80", ("0.0.0.0", 80)),
        ("listen", "[::1]:80", ("::1", 80)),
        ("listen", "9000", ("127.0.0.1", 9000)),
        ("listen", ":9000", ("127.0.0.1", 9000)),
        ("metrics_listen", "localhost：9024", ("localhost", 9024)),
        ("telegram_api_url", "http://127.0.0.1:8081/", "http://127.0.0.1:8081"),
        ("telegram_api_url", "HTTP://127.0.0.1:8081/bot", "http://127.0.0.1:8081"),
        ("telegram_api_url", "http://bot", "http://bot"),
        ("messages_per_second", "０.５", 0.5),
        ("log_level", "warn", "WARNING"),
    ],
)
def test_values_as_people_type_them(name, typed, meant):
    assert getattr(loaded(f"{name.upper()}={typed}"), name) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("postgres://ann:p/w@db:5432/game", "postgresql://ann:p/w@db:5432/game"),
        ("postgresql+psycopg://[::1]/game", "postgresql://[::1]/game"),
        ("postgresql:///game?host=/run/postgresql", "postgresql:///game?host=/run/postgresql"),
        (r"sqlite:///C:\new\game.db", r"sqlite:///C:\new\game.db"),
        ("sqlite:///~/game.db", f"sqlite:///{Path.home() / 'game.db'}"),
    ],
)
def test_database_addresses(typed, meant):
    assert loaded(f"DATABASE_URL={typed}").database_url.get_secret_value() == meant


@pytest.mark.parametrize(
    "line",
    [
        "TELEGRAM_BOT_TOKEN=hush",
        "TELEGRAM_BOT_TOKEN=123:hush hush",
        "TELEGRAM_API_URL=hush.example",
        "TELEGRAM_API_URL=https://example.org/bot123:hush",
        "TELEGRAM_API_URL=https://example.org:hush",
        "DATABASE_URL=mysql://ann:hush@db/game",
        "DATABASE_URL=postgresql://ann:a@hush@db/game",
        "DATABASE_URL=postgresql://ann:hush/game",
        "DATABASE_URL=sqlite://hush.db",
        "MESSAGES_PER_SECOND=0",
        "MESSAGES_PER_SECOND=inf",
        "MESSAGES_PER_SECOND=1,000",
        "ALLOWED_CHATS=@hush",
        "ALLOWED_CHATS=,",
        "ALLOWED_CHATS=-1,001,234,567,890",
        "WEBHOOK_URL=example.org/hush",
        "WEBHOOK_URL=http://example.org/hush",
        "WEBHOOK_SECRET=hush!",
        "LISTEN=localhost",
        "LISTEN=localhost:65536",
        "METRICS_LISTEN=8080\nWEBHOOK_URL=https://example.org",
        "LOG_LEVEL=hush",
    ],
)
def test_a_bad_value_is_named_but_never_repeated(line):
    with pytest.raises(SetupError, match=f"^{line.partition('=')[0]} ") as caught:
        loaded(line)
    assert "hush" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    "name", ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"]
)
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_proxy_is_read_from_the_file_unless_the_environment_names_one(name, case):
    kind = name.lower().removesuffix("_proxy")
    with mock.patch.dict(os.environ, {case(name): "environment.test"}):
        loaded(f"{name}=file.test")
        assert getproxies_environment()[kind] == "environment.test"
    with mock.patch.dict(os.environ, {case(name): ""}):
        loaded(f"{name} = “file.test” # mine")
        assert getproxies_environment()[kind] == "file.test"
    assert unread_lines() == {}


def test_a_self_hosted_server_may_call_a_plain_webhook():
    settings = loaded("TELEGRAM_API_URL=http://127.0.0.1:8081\nWEBHOOK_URL=http://127.0.0.1/hook")
    assert settings.webhook_url == "http://127.0.0.1/hook"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "gbk"])
def test_another_encoding_is_named(encoding):
    with pytest.raises(SetupError, match=r"UTF-16.*save it again as UTF-8"):
        loaded(f"# 机器人\nTELEGRAM_BOT_TOKEN={TOKEN}", encoding)


@pytest.mark.parametrize(
    "line", ['ALLOWED_CHATS="7', "ALLOWED_CHATS: 7", "ALLOWED_CHATS＝7", TOKEN]
)
def test_an_unreadable_line_is_not_skipped(line):
    with pytest.raises(SetupError, match=r"^Line 3 of \.env"):
        loaded(f"LOG_LEVEL=INFO\r\n\r\n{line}\r\n")


def test_workers_with_one_token_derive_one_secret():
    secret = Settings(telegram_bot_token=TOKEN).secret
    assert re.fullmatch(r"[A-Za-z0-9_-]{32,256}", secret)
    assert secret == Settings(telegram_bot_token=TOKEN).secret
    assert secret != Settings(telegram_bot_token=TOKEN + "2").secret
    assert Settings(telegram_bot_token=TOKEN, webhook_secret="mine").secret == "mine"


def test_secrets_are_listed_and_kept_out_of_repr():
    url = "postgresql://ann:p%40ss@db/game?sslpassword=other"
    settings = Settings(telegram_bot_token=TOKEN, database_url=url)
    assert set(settings.secrets()) == {TOKEN, settings.secret, "p%40ss", "p@ss", "other"}
    assert not any(secret in repr(settings) for secret in settings.secrets())


def test_the_example_gives_the_defaults_and_shows_every_setting():
    example = EXAMPLE.read_text(encoding="utf-8")
    assert loaded(example) == Settings()
    assert all(f"{name.upper()}=" in example for name in Settings.model_fields)
    assert loaded(re.sub(r"(?m)^# (?=[A-Z_]+=)", "", example)).metrics_listen.port == 9024
