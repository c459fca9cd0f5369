"""What a call may hold. Breaking one of these rules is the bot's own fault, whatever the chat."""

import itertools
import re
from urllib.parse import parse_qs, urlsplit

from bot.terminal.api import Refusal, Upload
from tests.standin.markup import utf16_length

_SETTINGS = {"setMyCommands", "setMyDescription", "setMyShortDescription"}
_BUTTON_LOOKS = {"text", "style", "icon_custom_emoji_id"}


class Misuse(Refusal):
    """A refusal that a correct bot never earns."""


def require(condition, reason):
    if not condition:
        raise Misuse(reason)


def check_text(body, *, caption):
    length = utf16_length(body.plain)
    require(not re.search("[\ud800-\udfff]", body.plain), "strings must be encoded in UTF-8")
    if caption:
        require(length <= 1024, "message caption is too long")
    else:
        require(length > 0, "message text is empty")
        require(length <= 4096, "message is too long")
    # Telegram drops such formatting in silence, which for a spoiler gives the solution away.
    require(len(body.entities) <= 100, "ENTITIES_TOO_LONG")
    spoilers = [each for each in body.entities if each.kind == "spoiler"]
    code = [each for each in body.entities if each.kind in ("code", "pre")]
    for one, other in itertools.product(spoilers, code):
        require(one.end <= other.start or other.end <= one.start, "a spoiler overlaps code")


def check_keyboard(rows):
    require(all(len(row) <= 8 for row in rows), "too many buttons in a row")
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    for button in itertools.chain(*rows):
        _check_button(button)


def _check_button(button):
    require(button.get("text", "").strip(), "a button has no text")
    require(len(button.keys() - _BUTTON_LOOKS) == 1, "a button must do exactly one thing")
    require(button.get("style", "primary") in ("primary", "success", "danger"), "invalid style")
    match button:
        case {"callback_data": data}:
            require(1 <= len(data.encode()) <= 64, "BUTTON_DATA_INVALID")
        case {"copy_text": {"text": text}}:
            require(1 <= utf16_length(text) <= 256, "BUTTON_COPY_TEXT_INVALID")
        case {"web_app": {"url": url}}:
            require(url.startswith("https://"), "Only HTTPS links are allowed")
        case {"url": url}:
            link = urlsplit(url)
            require(link.scheme in ("http", "https", "tg") and link.netloc, "BUTTON_URL_INVALID")
            if link.netloc == "t.me":
                query = parse_qs(link.query)
                for payload in query.get("start", []) + query.get("startgroup", []):
                    _check_start_parameter(payload)


def _check_start_parameter(payload):
    require(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", payload), "START_PARAM_INVALID")


def check_call(method, params):
    """Check all but a call's texts and keyboards, which are checked as they are read."""
    require(params.get("parse_mode", "HTML").upper() == "HTML", "only HTML is modelled")
    if (quoted := params.get("reply_parameters")) is not None:
        require(quoted.keys() & {"message_id", "ephemeral_message_id"}, "message_id is missing")
    if _opens_web_app(params) or any(map(_opens_web_app, params.get("results", []))):
        require(params.get("chat_id", 0) > 0, "BUTTON_TYPE_INVALID")  # only in private chats
    if method in _SETTINGS:
        language = params.get("language_code", "")
        require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
    match method:
        case "answerCallbackQuery":
            require(utf16_length(params.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        case "sendDocument" if isinstance(upload := params["document"], Upload):
            require(upload.content, "file must be non-empty")
            require(len(upload.content) <= 50 * 2**20, "file is too big")
        case "answerInlineQuery":
            _check_inline_answer(params)
        case "setMyCommands":
            _check_commands(params["commands"])
        case "setMyDescription":
            require(utf16_length(params.get("description", "")) <= 512, "BOT_DESC_INVALID")
        case "setMyShortDescription":
            length = utf16_length(params.get("short_description", ""))
            require(length <= 120, "BOT_SHARETEXT_INVALID")
        case "setWebhook":
            secret = params.get("secret_token", "-")
            require(re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret), "secret token is invalid")
            require(1 <= params.get("max_connections", 40) <= 100, "max_connections is invalid")


def _opens_web_app(holder):
    rows = holder.get("reply_markup", {}).get("inline_keyboard", [])
    return any("web_app" in button for button in itertools.chain(*rows))


def _check_inline_answer(params):
    ids = [result["id"] for result in params["results"]]
    require(len(ids) <= 50, "RESULTS_TOO_MUCH")
    require(len(set(ids)) == len(ids), "RESULT_ID_DUPLICATE")
    require(all(1 <= len(each.encode()) <= 64 for each in ids), "RESULT_ID_INVALID")
    if "start_parameter" in params.get("button", {}):
        _check_start_parameter(params["button"]["start_parameter"])


def _check_commands(commands):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for each in commands:
        require(re.fullmatch("[a-z0-9_]{1,32}", each["command"]), "BOT_COMMAND_INVALID")
        require(1 <= utf16_length(each["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
