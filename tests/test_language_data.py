"""The folder of each language but English holds what its language.toml says, and good words."""

import hashlib
import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

import boggle
from boggle._text.spelling import Spelling
from boggle.dice import DICE_SETS
from boggle.formats.words.packed import PackedWords
from boggle.generate import roll_boards
from boggle.language import language_with_code

DATA = Path(boggle.__file__).parent / "data"
# Everyday words, rare inflections, what is no word, hidden words, and their innocent look-alikes.
SAMPLES = {
    "de": ("Bär Maße und ging Haus", "bekümmertem", "afd rtl pkw berlin", "neger fickte", "marsch"),
    "es": ("hay gracias año ojo", "cantaríais", "cta etc dpto madrid", "puta jodieron", "cono"),
    "fr": ("les tard cœur été", "agréais", "env etc km france", "salope enculés", "baiser tard"),
    "it": ("città che casa", "", "ecc xii", "cazzo stronzi", "incolto scopa"),
    "nl": ("één huis ijs liep", "geëerde", "afd btw km utrecht", "kut hoeren", "negeren"),
    "pl": (
        "żółw się dom być",
        "przeczytałybyście",
        "itd np the polsce",
        "kurwa chujem",
        "podsłuchuje",
    ),
    "pt": ("maçã não casa", "cantaríeis", "etc km exmo portugal", "caralho fodeu", "coco"),
    "ru": ("ещё мой дом шёл", "перечитавшими", "исп тыс руб россия", "жопа шлюхой", "хлеб"),
}
each_language = pytest.mark.parametrize("code", SAMPLES)


@cache
def facts_of(code):
    return tomllib.loads((DATA / code / "language.toml").read_text("utf-8"))


def spell(code, text):
    return Spelling.of_language(facts_of(code)["spelling"]).on_tiles(text)


@cache
def everyday_spellings(code):
    packed = PackedWords((DATA / code / "words.xz").read_bytes())
    return "".join(chunk for level in (10, 20, 35, 40) for chunk in packed.chunks(level=level))


def dice_of(code):
    facts = facts_of(code)
    sets = {**DICE_SETS, **facts["dice_sets"]}
    return [sets[facts["dice"][shape]].split() for shape in ("4x4", "other", "6x6")]


def test_every_folder_is_tested_and_all_are_small():
    assert {path.parent.name for path in DATA.glob("*/language.toml")} == {"en", *SAMPLES}
    assert sum(path.stat().st_size for code in SAMPLES for path in (DATA / code).iterdir()) < 6e6


@pytest.mark.parametrize(
    ("code", "text", "tiles"),
    [
        ("de", "BÄR Maße Café Öl über", "baer masse cafe oel ueber"),
        ("es", "AÑO pingüino camión an\u0303o", "año pinguino camion año"),
        ("fr", "Œuf agréais ça", "oeuf agreais ca"),
        ("it", "città", "citta"),
        ("nl", "ĳs één", "ijs een"),
        ("pl", "ŻÓŁĆ café", "żółć cafe"),
        ("pt", "MAÇÃ avô", "maça avo"),
        ("ru", "Ёжик мой", "ежик мой"),
    ],
)
def test_the_spelling_rule(code, text, tiles):
    assert spell(code, text) == tiles


@each_language
def test_the_words(code):
    facts, built = facts_of(code), language_with_code(code).listed()
    trie, levels = built.trie, built.levels
    assert len(trie) == facts.get("word_count", len(trie))
    assert set(trie.alphabet) <= set(facts["alphabet"])
    assert set(levels) <= {10, 20, 35, 40, 50, 55, 60, 70, 80}

    everyday, rare, others = (spell(code, words).split() for words in SAMPLES[code][:3])
    assert all(trie.index(word) >= 0 for word in everyday + rare)
    assert all(levels[trie.index(word)] <= 40 for word in everyday)
    assert all(levels[trie.index(word)] > 40 for word in rare)
    assert [word for word in others if trie.index(word) >= 0] == []
    assert set(everyday_spellings(code).split()).issuperset(SAMPLES[code][0].split())


@each_language
def test_the_everyday_words_were_built_from_the_present_corrections(code):
    path = Path(__file__).parents[1] / f"scripts/languages/corrections/{code}.txt"
    _, *parts = re.split(r"\[(\w+)\]", re.sub("#.*", "", path.read_text("utf-8")))
    listed = dict(zip(parts[::2], map(str.split, parts[1::2]), strict=True))
    everyday = set(everyday_spellings(code).lower().split())
    assert everyday.issuperset(listed["40"])
    assert everyday.isdisjoint(listed["60"] + listed["drop"])


@each_language
def test_the_hidden_words(code):
    words = re.sub("#.*|.*:", "", (DATA / code / "hidden.txt").read_text("utf-8")).split()
    assert all(word.isalpha() and word.islower() for word in words)
    hidden = language_with_code(code).hidden_words
    rude, innocent = (spell(code, words).split() for words in SAMPLES[code][3:])
    assert hidden.issuperset(rude)
    assert hidden.isdisjoint(innocent)


@each_language
def test_clinical_terms_are_kept_off_family_boards_but_not_hidden(code):
    language = language_with_code(code)
    terms = ["секс", "гитлер"] if code == "ru" else ["sex", "hitler"]
    assert language.words_off_family_boards.issuperset(terms)
    assert language.hidden_words.isdisjoint(terms)


def test_with_accents_kept_a_family_board_lacks_a_word_without_its_accents_too():
    assert {"pénis", "penis"} <= language_with_code("fr", "kept").words_off_family_boards


@pytest.mark.parametrize(
    ("code", "word", "spellings"),
    [
        ("nl", "niet", {"niet"}),
        ("nl", "een", {"een", "één"}),
        ("nl", "coupe", {"coupe", "coupé"}),
        ("pt", "corta", {"corta"}),
        ("pt", "esta", {"esta", "está"}),
        ("pt", "amara", {"amara", "amará"}),
        ("pt", "bebe", {"bebe", "bebê", "bebé"}),
    ],
)
def test_a_stress_mark_or_a_bare_stem_is_no_spelling(code, word, spellings):
    assert set(boggle.Lexicon.default(language=code).spellings(word)) == spellings


def test_a_spanish_family_board_may_have_a_brother_but_not_the_word_within():
    words, within = boggle.Lexicon.default(language="es"), boggle.Lexicon(["ano", "sexo"])
    assert not boggle.score_boards(roll_boards(200, words, seed=1, family=True), within).any()
    assert boggle.score_boards(roll_boards(200, words, seed=1), within).any()
    [board] = roll_boards(1, words, seed=1, family=True, contains="hermano")
    assert "hermano" in boggle.solve(board, words)


@each_language
def test_the_dice_fill_their_boards_and_show_the_letters_of_scrabble(code):
    facts = facts_of(code)
    letters = set(" ".join(facts["scrabble"].values()).split()) & set(facts["alphabet"])
    for side, dice in enumerate(dice_of(code), 4):
        assert [len(die) for die in dice] == [6] * side**2
        assert set("".join(dice)) == letters


def test_the_dice_never_change():
    """Seeds and daily boards depend on them."""
    dice = repr([dice_of(code) for code in SAMPLES]).encode()
    assert hashlib.sha256(dice).hexdigest()[:16] == "e5caf3574b2df6f2"


@each_language
def test_each_source_ships_its_licence(code):
    facts = facts_of(code)
    gives = {source["gives"] for source in facts["sources"]}
    assert gives == ({"commonness"} if "installed" in facts else {"words", "commonness"})
    for source in facts["sources"]:
        assert "GPL" not in source["licence"]
        text = " ".join((DATA / code / source["licence_file"]).read_text("utf-8").split())
        assert source["by"].split(" and ")[0] in text
