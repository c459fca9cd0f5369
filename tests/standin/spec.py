"""Checks against the Bot API's published specification, where a copy lies beside the project.

The format is that of PaulSonOfLars/telegram-bot-api-spec.
"""

import functools
import json
import re
from pathlib import Path

from bot.terminal.api import Upload

PATH = Path(__file__).resolve().parents[3] / "shared" / "data" / "bot_api.json"

_PRIMITIVES = {"String": str, "Integer": int, "Float": int | float, "InputFile": Upload}
# Optional fields that came after the copy's version, as aiogram 3.31 has them.
_EPHEMERAL = {"ephemeral_message_parameters": "EphemeralMessageParameters"}
_NEWER = {
    **dict.fromkeys(["sendMessage", "sendPhoto", "sendDocument"], _EPHEMERAL),
    "BotCommand": {"is_ephemeral": "Boolean"},
    "Message": {"ephemeral_message_id": "Integer", "receiver_user": "User"},
    "ReplyParameters": {"message_id": "Integer", "ephemeral_message_id": "Integer"},
    "EphemeralMessageParameters": {"receiver_user_id": "Integer", "callback_query_id": "String"},
}
_CONSTANT = re.compile(r'(?:must be |always ["“])(\w+)["”]?$')


@functools.cache
def load():
    """The specification, or None where it is absent."""
    return Spec(json.loads(PATH.read_bytes())) if PATH.exists() else None


class Spec:
    """Each method gives the first thing that is wrong, or None."""

    def __init__(self, document):
        self._methods, self._types = document["methods"], document["types"]
        for owner, fields in _NEWER.items():
            shape = self._methods.get(owner) or self._types.setdefault(owner, {"fields": []})
            for name, kind in fields.items():
                shape["fields"].append({"name": name, "types": [kind], "required": False})

    def call_problem(self, method, params):
        if method not in self._methods:
            return f"{method} is not a method"
        return self._fields_problem(params, self._methods[method], method)

    def result_problem(self, method, result):
        return self.problem(result, self._methods[method]["returns"], f"{method}()")

    def problem(self, value, types, path):
        problems = []
        for name in types:
            if (problem := self._type_problem(value, name, path)) is None:
                return None
            problems.append(problem)
        # The alternative that got furthest is most likely the one that was meant.
        return max(problems, key=lambda problem: (problem.count("."), "must be" not in problem))

    def _type_problem(self, value, name, path):
        if name.startswith("Array of "):
            if not isinstance(value, list | tuple):
                return f"{path} must be an {name}"
            types = [name.removeprefix("Array of ")]
            return next(
                filter(None, (self.problem(each, types, f"{path}[]") for each in value)), None
            )
        if name == "Boolean" or isinstance(value, bool):
            fits = name == "Boolean" and isinstance(value, bool)
        elif name in _PRIMITIVES:
            fits = isinstance(value, _PRIMITIVES[name])
        elif subtypes := self._types[name].get("subtypes"):
            return self.problem(value, subtypes, path)
        elif fits := isinstance(value, dict):
            return self._fields_problem(value, self._types[name], path)
        return None if fits else f"{path} must be of type {name}"

    def _fields_problem(self, value, shape, path):
        fields = {field["name"]: field for field in shape.get("fields", [])}
        for name, field in fields.items():
            if name not in value:
                if field["required"]:
                    return f"{path}.{name} is missing"
            elif problem := self._field_problem(value[name], field, f"{path}.{name}"):
                return problem
        return next((f"{path}.{name} is unknown" for name in value if name not in fields), None)

    def _field_problem(self, value, field, path):
        constant = field["name"] in ("type", "status") and _CONSTANT.search(field["description"])
        if constant and value != constant[1]:
            return f"{path} must be {constant[1]}"
        return self.problem(value, field["types"], path)
