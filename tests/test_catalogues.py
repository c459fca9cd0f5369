"""Every catalogue is complete and sound, and the script that keeps them so."""

import re
import shutil
import unicodedata
from collections import defaultdict
from dataclasses import replace
from string import Formatter

import pytest

from bot.game.model.actions import MakeSheet
from bot.game.model.options import Choice
from bot.game.modes import MODE_NAMES
from bot.reading import challenges
from bot.reading.options import choose
from bot.reading.words import in_english
from bot.views import languages, notes
from bot.views.audience import TOAST_LENGTH
from bot.views.languages import Words
from scripts import catalogues
from scripts.catalogues import forms
from tests.standin.markup import utf16_length

TRANSLATED = languages.available()[1:]
TYPED = "typed: "
COMMAND = re.compile(r"(?<![\w<)])/[a-z0-9]+")

each_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.fixture(scope="module")
def english():
    return catalogues.source()


def file_of(language, folder=catalogues.LOCALES):
    return (folder / f"{language}.po").read_text(encoding="utf-8")


def entries(text):
    return [message for message in catalogues.read(text) if message.id]


def pairs(language):
    """Each form of each translation, with its English."""
    messages = entries(file_of(language))
    return [(forms(each.id)[-1], form) for each in messages for form in forms(each.string)]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def prose(text):
    return re.findall(r"[A-Za-z]{3,}", re.sub(r"{\w+}|<code>.*?</code>|<.*?>|/\w+", " ", text))


KEPT = {
    "placeholders": placeholders,
    "tags": lambda text: re.findall(r"</?\w[^>]*>|[<>&]", text),
    "marks": lambda text: re.findall("[✅❌🃏]", text),
    "commands": lambda text: sorted(COMMAND.findall(text)),
    "leading line breaks": lambda text: re.match(r"\n*", text)[0],
}


def faults(text, english):
    """What is wrong with a catalogue, as (fault, English message)."""
    catalogue = catalogues.read(text)
    wanted, found = {each.id for each in english}, {each.id: each for each in entries(text)}
    yield from (("stale", stale) for stale in (*(found.keys() - wanted), *catalogue.obsolete))
    yield from (("missing", absent) for absent in wanted - found.keys())
    for message in found.values():
        source = forms(message.id)[-1]
        if message.fuzzy:
            yield "fuzzy", source
        for form in forms(message.string):
            if not form:
                yield "missing", source
            elif form == source and len(prose(source)) > 1:
                yield "English", source
            else:
                yield from ((name, source) for name, of in KEPT.items() if of(form) != of(source))


def test_the_five_languages_are_there():
    assert {"en", "es", "ru", "zh_Hans", "zh_Hant"} <= set(languages.available())


@each_language
def test_a_catalogue_has_no_faults(language, english):
    assert list(faults(file_of(language), english)) == []


@each_language
def test_a_catalogue_is_as_the_script_leaves_it(language, english):
    text = file_of(language)
    assert text == catalogues.updated(text, english), "run python scripts/catalogues.py"


SOUND = """msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n % 3;\\n"

msgid "✅ Make <b>{target}</b> with /play"
msgstr "✅ Получите <b>{target}</b> с /play"

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} очко"
msgstr[1] "{n} очка"
msgstr[2] "{n} очков"
"""


@pytest.mark.parametrize(
    ("sound", "spoilt", "fault"),
    [
        ('"{n} очка"', '""', "missing"),
        ('msgstr[2] "{n} очков"', "", "missing"),
        ('msgid "{n} point"', '#, fuzzy\nmsgid "{n} point"', "fuzzy"),
        ('msgid "{n} point"', 'msgid "Gone"\nmsgstr "Нет"\n\nmsgid "{n} point"', "stale"),
        ('msgid "{n} point"', '#~ msgid "Gone"\n#~ msgstr "Нет"\n\nmsgid "{n} point"', "stale"),
        ("{n} очков", "{m} очков", "placeholders"),
        ("{n} очко", "одно очко", "placeholders"),
        ("{n} очка", "{n:d} очка", "placeholders"),
        ("</b> с", "<b> с", "tags"),
        ("</b> с", "</b> & с", "tags"),
        ("✅ Получите", "Получите", "marks"),
        ("✅ Получите", "✅🃏 Получите", "marks"),
        ("с /play", "с /igra", "commands"),
        ("Получите <b>{target}</b> с", "Make <b>{target}</b> with", "English"),
    ],
)
def test_each_kind_of_fault_is_noticed(sound, spoilt, fault):
    english = entries(SOUND)
    assert not list(faults(SOUND, english))
    assert {name for name, _ in faults(SOUND.replace(sound, spoilt), english)} == {fault}


@pytest.mark.parametrize(
    ("language", "points"),
    [
        ("en", "0 points, 1 point, 2 points, -1 point"),
        ("es", "0 puntos, 1 punto, 2 puntos, 21 puntos, -1 punto"),
        ("ru", "0 очков, 1 очко, 2 очка, 5 очков, 11 очков, 12 очков, 21 очко, 104 очка, -3 очка"),
        ("zh_Hans", "0 分, 1 分, 2 分"),
    ],
)
def test_plurals(language, points):
    for phrase in points.split(", "):
        assert Words(language).points(int(phrase.split()[0])) == phrase.replace("-", "−")


def test_times_have_the_decimal_mark_of_their_language():
    times = [Words(language).seconds(4.2) for language in ("en", "es", "ru", "zh_Hant")]
    assert times == ["4.2 s", "4,2 s", "4,2 с", "4.2 秒"]


@each_language
def test_remarks_fit_in_a_toast_uncut(language):
    commands = {name: f"/{name}@{'b' * 32}" for name in ("help", "settings")}
    for remark in notes._REMARKS.values():
        assert utf16_length(Words(language).say(remark, **commands)) <= TOAST_LENGTH


@pytest.mark.parametrize("language", ["zh_Hans", "zh_Hant"])
def test_chinese_has_full_width_punctuation(language):
    beside_chinese = re.compile(r"[\u4e00-\u9fff][,.:;!?()]|[,.:;!?()][\u4e00-\u9fff]")
    assert [form for _, form in pairs(language) if beside_chinese.search(form)] == []


# Words that players type


def vocabulary(language):
    """Each word, with the English one that it stands for."""
    for source, words in pairs(language):
        if source.startswith(TYPED):
            yield from ((word, source.split()[1]) for word in words.split())


@each_language
def test_every_typed_word_is_understood(language):
    for word, meaning in vocabulary(language):
        assert word.isalpha() and word == word.lower()
        meaning = {"hands": "", "make": "="}.get(meaning, meaning)
        assert in_english(word).strip() == meaning
        assert in_english(word.upper()).strip().lower() == meaning


def test_no_typed_word_has_two_meanings(english):
    meanings = defaultdict(set)
    for _, meaning, *others in (m.id.split() for m in english if forms(m.id)[0].startswith(TYPED)):
        for word in (meaning, *others):
            meanings[word].add(meaning)
    for language in TRANSLATED:
        for word, meaning in vocabulary(language):
            meanings[word].add(meaning)
    assert {word: all for word, all in meanings.items() if len(all) > 1} == {}


@pytest.mark.parametrize("language", ["es", "ru"])
def test_typed_words_can_do_without_accents(language):
    words = dict(vocabulary(language))
    for word, meaning in words.items():
        bare = re.sub("[\u0301\u0308]", "", unicodedata.normalize("NFD", word))
        assert words.get(unicodedata.normalize("NFC", bare)) == meaning, word


@each_language
def test_the_options_that_messages_show_are_accepted(language):
    def chosen(text):
        shown = re.findall(r"<code>(?:/play |/challenge |/sheet |(?=[^\W\d]))(.*?)</code>", text)
        return [meaning(words.replace("{seed}", "7")) for words in shown]

    def meaning(words):
        sheet = challenges.read("sheet", words)  # which takes all that /challenge does
        return (
            replace(sheet, name="") if isinstance(sheet, MakeSheet) else choose(words, MODE_NAMES)
        )

    examples = [(chosen(source), chosen(form)) for source, form in pairs(language)]
    assert any(meant for meant, _ in examples)
    for meant, translated in examples:
        assert translated == meant
        assert all(isinstance(choice, Choice | MakeSheet) for choice in translated)


# The script


def test_messages_are_found_inside_calls_and_f_strings():
    code = (
        "# Translators: a mark,\n# not a stop.\n"
        'to.say("{s} s", s=x.replace(".", to.say(".")))\n'
        "f\"{to.count('way', 'ways', n)} {values.count(1)} {to.say(variable)}\"\n"
        'later("two " "parts")\n'
    )
    assert list(catalogues.noted(code)) == [
        ("{s} s", []),
        (".", ["a mark, not a stop."]),
        (("way", "ways"), []),
        ("two parts", []),
    ]


def test_an_update_adds_what_is_new_and_drops_what_is_stale_or_fuzzy():
    old = SOUND.replace('msgid "{n} point"', '# Mind the teens.\nmsgid "{n} point"')
    old += '\n#, fuzzy\nmsgid "Hint"\nmsgstr "Намёк"\n'
    english = entries('msgid "New"\nmsgstr ""\n\nmsgid "Hint"\nmsgstr ""\n') + entries(SOUND)[1:]
    new = catalogues.updated(old, english)
    assert [(message.id, message.string) for message in entries(new)] == [
        ("New", ""),
        ("Hint", ""),
        (("{n} point", "{n} points"), ("{n} очко", "{n} очка", "{n} очков")),
    ]
    assert "# Mind the teens." in new
    assert "fuzzy" not in new and "#~" not in new


def test_a_new_language_is_one_new_file(tmp_path, english, capsys):
    shutil.copy(catalogues.LOCALES / "es.po", tmp_path)
    catalogues.main(["pl"], tmp_path)
    catalogues.main(["es"], tmp_path)
    assert f"pl.po: {len(english)} to translate" in capsys.readouterr().out
    assert sorted(path.name for path in tmp_path.iterdir()) == ["es.po", "pl.po"]
    assert catalogues.read(file_of("pl", tmp_path)).num_plurals == 3
    assert file_of("es", tmp_path) == catalogues.updated(file_of("es"), english)


def test_a_name_that_is_no_language_code_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        catalogues.main(["German"], tmp_path)
    assert "German is not a code" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
