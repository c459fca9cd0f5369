"""The catalogues in `locales/`: one .po file is one language. The source's words are English."""

import gettext
import io
from functools import cache, lru_cache
from importlib.resources import files

ENGLISH = "en"


@cache
def available() -> tuple[str, ...]:
    names = (file.name for file in files("bot.views").joinpath("locales").iterdir())
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po")))


def nearest(tag: str | None) -> str:
    return find(tag or ENGLISH) or ENGLISH


@lru_cache(maxsize=256)
def find(tag: str) -> str | None:
    """Our language for a tag such as `es-419`, `zh-TW` or `zh_Hant`."""
    language, *rest = tag.replace("-", "_").lower().split("_")
    related = [ours for ours in available() if ours.partition("_")[0] == language]
    if len(related) < 2:
        return related[0] if related else None
    from babel.core import get_global

    likely = [get_global("likely_subtags").get(f"{language}_{part.upper()}", "") for part in rest]
    parts = {*rest, *"_".join(likely).lower().split("_")}
    return next((ours for ours in related if ours.rpartition("_")[2].lower() in parts), related[0])


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with files("bot.views").joinpath("locales", f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


class Words:
    """One language's words, with their `{placeholders}` filled."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = translations(language)

    def say(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def count(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, abs(n)).format(
            n=str(n).replace("-", "−"), **values
        )

    def seconds(self, seconds: float) -> str:
        if seconds >= 100 * 60:
            return self.say("{h} h {m} min", h=int(seconds // 3600), m=int(seconds // 60 % 60))
        if seconds >= 100:
            return self.say("{m} min {s} s", m=int(seconds // 60), s=int(seconds % 60))
        return self.say("{s} s", s=self.decimal(seconds))

    def decimal(self, value: float) -> str:
        # Translators: the decimal mark.
        return f"{value:.1f}".replace(".", self.say("."))

    def points(self, n: int) -> str:
        return self.count("{n} point", "{n} points", n)

    def hands(self, n: int) -> str:
        return self.count("{n} hand", "{n} hands", n)

    def listed(self, items: list[str]) -> str:
        # Translators: what stands between the items of a list.
        return self.say(", ").join(items)


def later(message: str) -> str:
    """Marks a message for the catalogues. It is translated when it is used."""
    return message
