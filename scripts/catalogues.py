"""Bring every catalogue in bot/views/locales up to date with the source, or start a new one.

python scripts/catalogues.py        # after a message is added, reworded or removed
python scripts/catalogues.py de     # to start a language
"""

import argparse
import ast
import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

VIEWS = Path(__file__).resolve().parents[1] / "bot" / "views"
LOCALES = VIEWS / "locales"

MessageId = str | tuple[str, str]

_NOTE = re.compile(r"# Translators: (.*(?:\n *# .*)*)")
_HEADER = r"""# {locale.english_name}.
msgid ""
msgstr ""
"Language: {locale}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def marked(code: str) -> Iterator[tuple[int, MessageId]]:
    """Each message with its line. Babel's extractor misses a call that is inside another."""
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match ast.unparse(call.func).rpartition(".")[2], call.args:
            case "say" | "later", [ast.Constant(str(message)), *_]:
                yield call.lineno, message
            case "count", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield call.lineno, (one, many)


def noted(code: str) -> Iterator[tuple[MessageId, list[str]]]:
    """Each message with its note, which is for the last message on the next line that has any."""
    messages = list(marked(code))
    last_on, notes = dict(messages), {}
    for note in _NOTE.finditer(code):
        start = code.count("\n", 0, note.start())
        line = min(line for line in last_on if line > start)
        notes[last_on[line]] = [re.sub(r"\n *# ", " ", note[1])]
    return ((message, notes.get(message, [])) for _, message in messages)


def source(folder: Path = VIEWS) -> list[Message]:
    """The English messages, file by file."""
    english = Catalog()
    for path in sorted(folder.rglob("*.py"), key=Path.as_posix):
        for message, notes in noted(path.read_text(encoding="utf-8")):
            english.add(message, auto_comments=notes)
    return [message for message in english if message.id]


def read(text: str) -> Catalog:
    return read_po(io.StringIO(text), abort_invalid=True)


def updated(text: str, english: list[Message]) -> str:
    """A .po file with its own header and translations, and exactly the source's messages."""
    old, new, body = read(text), Catalog(), io.BytesIO()
    new.mime_headers = old.mime_headers
    for message in english:
        new[message.id] = _carried_over(message, old)
    write_po(body, new, width=0, omit_header=True)
    header = text.partition("\n\n")[0].rstrip()
    return f"{header}\n\n{body.getvalue().decode().rstrip()}\n"


def _carried_over(message: Message, old: Catalog) -> Message:
    known = old.get(message.id)
    if known is None or known.fuzzy or known.id != message.id:
        known = Message(message.id)
    entry = Message(message.id, known.string, auto_comments=message.auto_comments)
    entry.user_comments = known.user_comments
    entry.flags.clear()  # Babel guesses at formats, differently from version to version
    return entry


def forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message or its translation: its one form, or each of its plural forms."""
    return [words or ""] if isinstance(words, str | None) else list(words)


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{code} is not a code such as de or pt_BR") from None


def main(arguments: list[str] | None = None, folder: Path = LOCALES) -> None:
    parser = argparse.ArgumentParser(description="Update the catalogues, or start a new one.")
    parser.add_argument("language", nargs="?", type=_locale, help="a code such as de or pt_BR")
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.po"))}
    if locale := parser.parse_args(arguments).language:
        header = _HEADER.format(locale=locale, plurals=Catalog(locale).plural_forms)
        texts.setdefault(folder / f"{locale}.po", header)
    english = source()
    for path, old in texts.items():
        new = updated(old, english)
        path.write_text(new, encoding="utf-8", newline="\n")
        missing = sum(not all(forms(message.string)) for message in read(new))
        print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    main()
