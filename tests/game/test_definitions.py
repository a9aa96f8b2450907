"""The bundled definitions."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import boggle
from boggle import BoggleError, Lexicon
from boggle.game import define

ROOT = Path(__file__).parents[2]
DATA = Path(boggle.__file__).with_name("data") / "en"
REAL_FORMS = """geese:goose reinstated:reinstate went:go is:be does:do has:have mice:mouse cats:cat
boxes:box tries:try hoped:hope hopped:hop dying:die dyeing:dye traveled:travel travelled:travel
bigger:big happiest:happy cleaner:clean better:good firemen:fireman potatoes:potato saw:see"""
FALSE_FORMS = """his:hi as:a is:i was:wa has:ha yes:ye its:it bed:be seed:see feed:fee hoped:hop
hoping:hop dying:dye offer:off forest:fore modest:mod owner:own trigger:trig corner:corn news:new
boss:bos pass:pas humen:human omen:oman dive:diva rates:rat cares:car planed:plan ring:re"""


def lemmas(word):
    return {sense.lemma for sense in define(word)}


def pairs(text):
    return [pair.split(":") for pair in text.split()]


def members(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_real_form_leads_to_its_lemma():
    assert [form for form, lemma in pairs(REAL_FORMS) if lemma not in lemmas(form)] == []


def test_a_lookalike_does_not():
    assert [form for form, lemma in pairs(FALSE_FORMS) if lemma in lemmas(form)] == []


def test_a_form_has_only_the_parts_of_speech_that_it_can_be():
    assert {sense.part_of_speech for sense in define("geese")} == {"noun"}
    assert {sense.part_of_speech for sense in define("goosed")} == {"verb"}


def test_the_likeliest_sense_is_first():
    assert [define(word)[0][:2] for word in ("are", "cat")] == [("be", "verb"), ("cat", "noun")]
    assert "feline" in define(" CAT ")[0].gloss
    assert define("café") == define("cafe") != ()


@pytest.mark.parametrize("word", ["me", "or", "who", "his", "", "c", "../a", "cat\tnoun", "кот"])
def test_names_and_what_is_no_word_have_no_entry(word):
    assert define(word) == ()


def test_a_word_is_a_string():
    with pytest.raises(BoggleError, match="must be a string"):
        define(None)


def test_an_everyday_word_is_not_given_its_rude_sense():
    glosses = " ".join(sense.gloss for word in ("spade", "slit") for sense in define(word))
    assert "shovel" in glosses
    assert "offensive" not in glosses
    assert "obscene" not in glosses


def test_the_file_is_small_and_whole_and_the_manual_has_its_coverage():
    assert (DATA / "definitions.zip").stat().st_size < 4_000_000
    assert "WordNet 3.0 Copyright 2006" in (DATA / "WORDNET-LICENSE").read_text("utf-8")
    text = "".join(members(DATA / "definitions.zip").values())
    rows = [line.split("\t") for line in text.splitlines()]
    glossed = {(word, part) for word, part, _, *glosses in rows if glosses and all(glosses)}
    assert {(lemma, part) for _, part, lemma, *_ in rows} == glossed
    defined = {row[0] for row in rows}
    everyday, every = (
        len(defined.intersection(words)) / len(words)
        for words in (Lexicon.default().common(), Lexicon.default())
    )
    claim = f"cover {everyday:.0%} of the everyday words and {every:.0%} of all"
    assert claim in (ROOT / "docs/game.md").read_text("utf-8")


def test_the_script_builds_the_bundled_file(tmp_path):
    if not Path("/usr/share/wordnet/data.noun").exists():
        pytest.skip("Debian's wordnet-base is not installed")
    script = ROOT / "scripts/build_definitions.py"
    subprocess.run([sys.executable, script, "--output", tmp_path], check=True)
    built, bundled = (members(folder / "definitions.zip") for folder in (tmp_path, DATA))
    stale = [name for name in built | bundled if built.get(name) != bundled.get(name)]
    assert stale == [], f"the word list has changed: run {script.name}"
