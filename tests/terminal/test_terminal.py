"""`twentyfour chat`, as a process fed from a pipe and at a prompt."""

import asyncio
import os
import re
import subprocess
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from telegram import BotCommand, InlineKeyboardButton, InlineKeyboardMarkup

from bot.terminal.console import Console

SOLUTION = "8 ÷ (3 − 8 ÷ 3)"


def run_chat(typed, folder, **environment):
    command = [sys.executable, "-c", "from bot.terminal.chat import main; raise SystemExit(main())"]
    done = subprocess.run(
        command, input=typed, cwd=folder, env=os.environ | environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_a_pipe_gets_its_replies(tmp_path):
    typed = "\ufeff/24 8 3 8 3\r\n\r\n：ｑｕｉｔ\r\n/24 1 2 1 2\r\n".encode()
    printed = run_chat(typed, tmp_path, PYTHONIOENCODING="cp1252")
    assert SOLUTION in printed
    assert "❌" not in printed


def test_the_real_bots_settings_and_data_are_left_alone(tmp_path):
    (tmp_path / ".env").write_text("LISTEN=nonsense", encoding="utf-16")
    printed = run_chat(
        b"/24 8 3 8 3",
        tmp_path,
        TELEGRAM_BOT_TOKEN="nonsense",
        DATABASE_URL=f"sqlite:///{tmp_path / 'real.db'}",
        ALLOWED_CHATS="1",
        WEBHOOK_URL="nonsense",
        MESSAGES_PER_SECOND="nonsense",
        TMPDIR=str(tmp_path),
    )
    assert SOLUTION in printed
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


@pytest.fixture
async def console(tmp_path):
    async with Console(tmp_path / "chat.db", tmp_path) as console:
        yield console


@pytest.fixture
def messenger(console):
    return console.telegram


@pytest.fixture
def enter(console, capsys):
    """Type some lines, and get what the last one printed."""

    async def enter(*lines):
        for line in lines:
            capsys.readouterr()
            await console.enter(line)
        return capsys.readouterr().out

    return enter


async def test_players_take_turns_in_the_group(console, enter):
    assert "🃏 3 3 8 8" in await enter(":group", "/play 3 3 8 8")
    won = await enter(":as Bo", ":reply 8/(3-8/3)")
    assert "✅" in won
    assert "Bo" in won
    assert console.prompt == "Bo in the group> "
    await enter(":as ann", ":private")
    assert console.prompt == "Ann> "


async def test_waiting_runs_a_hand_out_wherever_the_player_is(enter):
    assert SOLUTION not in await enter(":group", "/play 3 3 8 8", ":private", ":wait 1m")
    timed_out = await enter(":wait 31")
    assert SOLUTION in timed_out
    assert "in the group" in timed_out


@pytest.mark.parametrize("by_number", [True, False])
async def test_buttons_are_pressed_by_number_or_label(enter, messenger, by_number):
    number, label = re.findall(r"\[(:\d+) (.+?)\]", await enter("/play"))[0]
    pressed = []
    messenger.push = lambda kind, payload: pressed.append(payload["data"])
    await enter(number if by_number else f":tap {label}")
    (chat,) = (chat for chat in messenger.chats.values() if chat.history)
    assert pressed == [chat.history[-1].buttons[0].data]


async def test_a_link_opens_the_private_chat(console, enter, messenger):
    await enter(":group", ":open https://t.me/share/url?url=t.me%2Ftwentyfour_bot%3Fstart%3Dabc")
    assert console.prompt == "Ann> "
    private = next(chat for chat in messenger.chats.values() if chat.kind == "private")
    assert private.history[0].text == "/start abc"


async def test_inline_results_can_be_sent(enter):
    assert "[:pick 1]" in await enter(":inline 8 3 8 3")
    assert SOLUTION in await enter(":pick 1")


async def test_privacy_mode_lets_only_replies_and_commands_through(enter):
    await enter(":group", ":wait 2", ":privacy on", "/play race 3 3 8 8", ":as Bo")
    unheard = await enter("8/(3-8/3)")
    assert "privacy mode" in unheard and "✅" not in unheard
    assert "✅" in await enter(":reply 8/(3-8/3)")
    assert "✅" in await enter(":privacy off", ":wait 10", "/play 1 2 3 4", ":as Ann", "1*2*3*4")


async def test_secret_messages_are_marked_and_their_buttons_are_one_players(console, enter, capsys):
    await enter(":group")
    bot, group = console._driver.app.api.bot, console._group
    await bot.set_my_commands([BotCommand("psst", "A secret", api_kwargs={"is_ephemeral": True})])
    assert "the others do not see this" in await enter("/psst")
    assert not any("psst" in message.text for message in group.history)
    to_ann = {"ephemeral_message_parameters": {"receiver_user_id": group.secrets[0].sender.id}}
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Peek", url="https://example.org")]])
    await bot.send_message(group.id, "Right", reply_markup=keyboard, api_kwargs=to_ann)
    assert "(only Ann sees this)\nRight" in capsys.readouterr().out
    assert "example.org" in await enter(":tap Peek")
    assert "No button" in await enter(":as Bo", ":tap Peek")


async def test_a_document_is_saved_beside_what_is_there(console, enter, capsys, tmp_path):
    await enter(":group")
    (tmp_path / "sheet.pdf").write_bytes(b"old")
    await console._driver.app.api.bot.send_document(console._group.id, b"new", filename="sheet.pdf")
    assert f"saved as {tmp_path / 'sheet-2.pdf'}" in capsys.readouterr().out
    assert [path.read_bytes() for path in sorted(tmp_path.glob("*.pdf"))] == [b"new", b"old"]


async def test_a_players_language_can_be_changed(enter):
    assert re.search("[一-鿿]", await enter(":lang zh_Hans", "/help"))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (":dance", ":help"),
        (":1", "no buttons"),
        (":tap Hint", "No button"),
        (":reply 1+2", "no message"),
        (":pick 1", ":inline"),
        (":as", ":as Bo"),
        (":lang 中文", "zh-hans"),
        (":open elsewhere", "not a link"),
        (":privacy", ":privacy on"),
        (":wait -5", "5m"),
        (":wait 99999d", "at most"),
        ("8" * 4097, "4,096"),
    ],
    ids=lambda value: ascii(value[:12]),
)
async def test_a_mistake_gets_advice(enter, line, advice):
    assert advice in await enter(line)


async def test_the_prompt_has_history_and_shows_what_falls_due(console, messenger):
    from bot.terminal.prompt import converse

    said = asyncio.Queue()

    async def hear(words):
        while words not in await said.get():
            pass

    await console.enter(":group")
    await console.enter("/play 3 3 8 8")
    await console.enter(":wait 89.7")
    messenger.watchers.append(lambda message: said.put_nowait(message.text))
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        async with asyncio.timeout(20), asyncio.TaskGroup() as tasks:
            tasks.create_task(converse(console))
            await hear(SOLUTION)
            keys.send_text("/24 1 2 1 2\r")
            await hear("❌")
            await asyncio.sleep(0.1)  # A new prompt loads its history in the background.
            keys.send_text("\x1b[A\r")
            await hear("❌")
            keys.send_text("\x04")
