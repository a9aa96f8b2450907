"""The text of the pages and the worksheets, in every language."""

import json
import re
from pathlib import Path

import pytest

import boggle
from boggle._text.catalogue import Catalogue
from boggle.game import Verdict
from boggle.game.computer import LEVELS
from boggle.game.player import RANKS
from boggle.language import ENGLISH, UNKNOWN, language_with_code, languages

TEXTS = ENGLISH.catalogue.texts
SOURCE = "\n".join(
    path.read_text("utf-8")
    for path in Path(boggle.__file__).parent.rglob("*")
    if path.suffix in (".py", ".js", ".html")
)
MAY_BE_EMPTY = {"sheet.spelling"}
each_language = pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)


def forms_of(text):
    return [text] if isinstance(text, str) else list(text.values())


def places_in(text):
    return set(re.findall(r"{([^{}]*)}", text))


def keys_made_from_names():
    """Those that the code puts together, as in `rank.${rank}`."""
    kinds = re.findall(r'(?:Remark|Party\w*Error)\(\s*"(\w+)"(?: if .* else "(\w+)")?', SOURCE)
    names = {
        "verdict": [verdict.name.lower() for verdict in Verdict],
        "rank": map(str.lower, RANKS),
        "level": LEVELS,
        "bot": LEVELS,
        "bonus": ["dl", "tl", "4l", "dw", "tw", "4w"],
        "rules": ["standard", "big", "super-big", "letters"],
        "remark": [*filter(None, sum(kinds, ())), *re.findall(r'{ kind: "(\w+)"', SOURCE)],
    }
    return {f"{section}.{name}" for section in names for name in names[section]}


def test_every_key_that_is_used_exists_and_none_is_unused():
    sections = "|".join({key.partition(".")[0] for key in TEXTS})
    in_quotes = re.findall(rf"""["']((?:{sections})\.\w+)["']""", SOURCE)
    said = re.findall(r"""(?:\bsay\w*\(|\.html\(|data-say[\w-]*=|{{)["']?(\w+\.\w+)["'}]""", SOURCE)
    files = {key for key in in_quotes if key.endswith((".html", ".js", ".css", ".json"))}
    assert {*in_quotes, *said, *keys_made_from_names()} - files == set(TEXTS)


@each_language
def test_a_language_has_every_text_with_the_same_places(language):
    catalogue = language.catalogue
    assert catalogue.language == language.code == catalogue.locale[:2]
    assert catalogue.texts.keys() == TEXTS.keys()
    for key, text in catalogue.texts.items():
        for form in forms_of(text):
            assert places_in(form) == places_in(forms_of(TEXTS[key])[0]), key
            assert form or key in MAY_BE_EMPTY or language is ENGLISH, key


@each_language
def test_a_plural_has_each_form_of_its_language(language):
    catalogue = language.catalogue
    forms = set(map(catalogue.plural_form, range(200)))
    plurals = {key: text for key, text in catalogue.texts.items() if not isinstance(text, str)}
    assert "count.words" in plurals
    for key, text in plurals.items():
        assert set(text) == forms, key
        assert "count" in places_in(text["other"]), key


@pytest.mark.parametrize(
    ("code", "phrases"),
    [
        ("en", "0 words, 1 word, 21 words, 1,200 words"),
        ("fr", "0 mot, 1 mot, 2 mots"),
        ("de", "1 Wort, 1.200 Wörter"),
        ("pl", "1 słowo, 2 słowa, 5 słów, 12 słów, 21 słów, 22 słowa"),
        ("ru", "0 слов, 1 слово, 3 слова, 11 слов, 14 слов, 21 слово, 111 слов, 122 слова"),
    ],
)
def test_a_count_chooses_its_form(code, phrases):
    for phrase in phrases.split(", "):
        count = int(re.sub(r"\D", "", phrase))
        assert language_with_code(code).catalogue.say("count.words", count=count) == phrase


def test_a_list_of_no_known_language_has_the_english_text():
    assert UNKNOWN.catalogue.language == "en"


def test_text_stays_text():
    document = {"locale": "en", "thousands": ",", "plurals": {}, "a": {"b": "</script> {x} {y}"}}
    catalogue = Catalogue("en", document)
    assert catalogue.say("a.b", x="{y}", y="$&") == "</script> {y} $&"
    assert catalogue.html("a.b", x="<b>", y=1) == "&lt;/script&gt; <b> 1"
    data = re.fullmatch("<script[^<]*?>([^<]*)</script>", catalogue.as_script())[1]
    assert json.loads(data) == catalogue.for_page()
