"""The bundled definitions."""

import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import boggle
from boggle import BoggleError, Lexicon, count_words
from boggle.game import Sense, define
from boggle.generate import roll_array
from boggle.language import ENGLISH

ROOT = Path(__file__).parents[2]
DATA = Path(boggle.__file__).with_name("data") / "en"
REAL_FORMS = """geese:goose reinstated:reinstate went:go is:be does:do has:have mice:mouse cats:cat
boxes:box tries:try hoped:hope hopped:hop dying:die dyeing:dye traveled:travel travelled:travel
bigger:big happiest:happy cleaner:clean better:good firemen:fireman potatoes:potato saw:see"""
FALSE_FORMS = """his:hi as:a is:i was:wa has:ha yes:ye its:it bed:be seed:see feed:fee hoped:hop
hoping:hop dying:dye offer:off forest:fore modest:mod owner:own trigger:trig corner:corn news:new
boss:bos pass:pas humen:human omen:oman dive:diva rates:rat cares:car planed:plan ring:re
reed:ree"""


def lemmas(word):
    return {sense.lemma for sense in define(word)}


def pairs(text):
    return [pair.split(":") for pair in text.split()]


def members(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture(scope="module")
def rows():
    text = "".join(members(DATA / "definitions.zip").values())
    return [line.split("\t") for line in text.splitlines()]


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


@pytest.mark.parametrize("word", ["london", "zzyzx", "", "c", "../a", "cat\tnoun", "кот"])
def test_names_and_what_is_no_word_have_no_entry(word):
    assert define(word) == ()


@pytest.mark.parametrize(
    ("word", "fact"),
    [
        *[("ins", "ins and outs"), ("dos", "don'ts"), ("mil", "inch"), ("me", "speaker")],
        *[("cod", "fish"), ("van", "truck"), ("nets", "fabric"), ("sans", "without")],
        *[("does", "engage in"), ("can", "able"), ("canning", "preserve")],
    ],
)
def test_the_usual_sense_beats_an_odd_one(word, fact):
    assert fact in define(word)[0].gloss


def test_no_name_or_abbreviation_is_a_sense():
    glosses = " ".join(sense.gloss for word in ("me", "or", "who") for sense in define(word))
    assert not re.search("state in|United Nations", glosses)


@pytest.mark.parametrize(
    ("words", "source"),
    [
        ("cat tarns", "WordNet 3.0"),
        ("ait eyots", "Webster 1913"),
        ("tae eth rias sri the whom apps selfie emoji nerfed", "model-written"),
    ],
)
def test_a_sense_names_its_source(words, source):
    assert {define(word)[0].source for word in words.split()} == {source}


def test_a_sense_is_a_tuple_of_three_that_keeps_its_source():
    sense = define("ria")[0]
    lemma, part, gloss = sense
    assert sense == (lemma, part, gloss) == Sense(lemma, part, gloss)
    copies = [pickle.loads(pickle.dumps(sense, protocol)) for protocol in range(6)]
    copies += [copy.deepcopy(sense), sense._replace(gloss=gloss), Sense(**sense.to_dict())]
    assert {(each, each.source) for each in copies} == {(sense, "model-written")}


def test_a_sense_that_release_1_1_0_pickled_opens():
    sense = pickle.loads(
        b"\x80\x02cboggle.game.definitions\nSense\nq\x00X\x01\x00\x00\x00aq\x01X\x01\x00\x00\x00b"
        b"q\x02X\x01\x00\x00\x00cq\x03\x87q\x04\x81q\x05."
    )
    assert (sense, sense.source) == (("a", "b", "c"), "WordNet 3.0")


def test_an_old_sense_says_so_and_has_no_quotation():
    assert [sense.gloss for sense in define("eme")] == ["(obsolete) an uncle"]


def test_websters_senses_are_plain_text_and_insult_nobody(rows):
    taken = [(word, gloss[1:]) for word, _, _, *its in rows for gloss in its if gloss[0] == "W"]
    assert len(taken) > 25_000
    unfit = re.compile(r"[][{}\\]|--|\b(negro|savages|idiot|harlot|papist|in contempt)", re.I)
    assert [gloss for _, gloss in taken if unfit.search(gloss)] == []
    assert not ENGLISH.hidden_words.intersection(word for word, _ in taken)


def test_a_word_is_a_string():
    with pytest.raises(BoggleError, match="must be a string"):
        define(None)


def test_an_everyday_word_is_not_given_its_rude_sense():
    glosses = " ".join(sense.gloss for word in ("spade", "slit") for sense in define(word))
    assert "shovel" in glosses
    assert "offensive" not in glosses
    assert "obscene" not in glosses


def test_the_file_is_small_and_whole(rows):
    assert (DATA / "definitions.zip").stat().st_size < 4_500_000
    assert "WordNet 3.0 Copyright 2006" in (DATA / "WORDNET-LICENSE").read_text("utf-8")
    glossed = {(word, part) for word, part, _, *its in rows if its and all(g[1:] for g in its)}
    assert {(lemma, part) for _, part, lemma, *_ in rows} == glossed


def test_nearly_every_likely_word_is_defined_as_the_manual_says(rows):
    defined = {row[0] for row in rows}
    everyday, every = (
        len(defined.intersection(words)) / len(words)
        for words in (Lexicon.default().common(), Lexicon.default())
    )
    counts = count_words(roll_array(20_000, size=4, seed=1913), workers=1)
    rolled = sum(counts[word] for word in defined.intersection(counts)) / sum(counts.values())
    assert everyday >= 0.995
    assert rolled >= 0.92
    manual = " ".join((ROOT / "docs/game.md").read_text("utf-8").split())
    assert f"cover {everyday:.1%} of the everyday words and {every:.0%} of all" in manual
    assert f"they cover {rolled:.0%}." in manual


@pytest.mark.generated
def test_the_script_builds_the_bundled_file(tmp_path):
    sources = "/usr/share/wordnet/data.noun", "/usr/share/dictd/gcide.dict.dz"
    if not all(Path(source).exists() for source in sources):
        pytest.skip("Debian's wordnet-base or dict-gcide is not installed")
    script = ROOT / "scripts/build_definitions.py"
    subprocess.run([sys.executable, script, "--output", tmp_path], check=True)
    built, bundled = (members(folder / "definitions.zip") for folder in (tmp_path, DATA))
    stale = [name for name in built | bundled if built.get(name) != bundled.get(name)]
    assert stale == [], f"the words or glosses have changed: run {script.name}"
