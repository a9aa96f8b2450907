import gzip
import re
import subprocess
import sys
from pathlib import Path

import pytest

import boggle
from boggle import Lexicon
from boggle.language import ENGLISH
from boggle.lexicon import trie_of

DATA = Path(boggle.__file__).parent / "data" / "en"

SCRIPT = Path(__file__).parents[1] / "scripts/build_word_list.py"


def unpacked(path):
    return gzip.decompress(path.read_bytes())


def test_the_file_is_in_the_order_that_its_levels_rely_on():
    lexicon = Lexicon.default()
    text = unpacked(DATA / "words.txt.gz").decode()
    assert re.fullmatch("(?:[a-z]{2,}\n)++", text)
    assert text.split() == list(lexicon)
    assert 250_000 < len(lexicon) == len(ENGLISH.levels(trie_of(lexicon))) < 260_000
    assert set(ENGLISH.levels(trie_of(lexicon))) == {10, 20, 35, 40, 50, 55, 60, 70, 80}


def test_the_words_are_under_a_megabyte():
    files = [path for path in DATA.iterdir() if path.name != "definitions.zip"]
    assert sum(path.stat().st_size for path in files) < 1_000_000


def test_no_word_of_enable2k_is_lacking(enable2k):
    assert len(enable2k) == 173_528
    assert set(enable2k) <= set(Lexicon.default())


@pytest.mark.parametrize(
    "word",
    ["nth", "cwm", "hmm", "bot", "max", "sec", "ret", "ser", "tel", "cafe", "color", "colour"],
)
def test_words_that_players_accept_are_there(word):
    assert word in Lexicon.default()


@pytest.mark.parametrize("word", ["cs", "kb", "lx", "etc", "dept", "london", "nato", "xiv", "a"])
def test_symbols_abbreviations_and_names_are_not(word):
    assert word not in Lexicon.default()


def test_everyday_words():
    common = Lexicon.default().common()
    assert all(word in common for word in ("the", "hippo", "color", "colour"))
    assert not any(word in common for word in ("cwm", "ser", "lisle", "tost", "luv"))


def test_recent_and_clipped_words_are_everyday():
    words = "app tech admin wifi vlog chatbot sudoku onesie online spam emoji sushi max maths"
    assert set(words.split()) <= set(Lexicon.default().common())


@pytest.mark.parametrize(
    ("rare", "everyday"),
    [
        ("nett nite instal ikon cooky", "net night install icon cookie yoghurt"),
        ("col fem mos", "sec intro"),
        ("hes mes weer hims sames", "ads ups ifs"),
        ("honester uniquest awfullest", "happier simplest narrower quieter conquer stranger"),
    ],
    ids=["spellings", "abbreviations", "inflections", "comparisons"],
)
def test_a_rare_form_does_not_inherit_a_level(rare, everyday):
    words = Lexicon.default()
    assert all(word in words and word not in words.common() for word in rare.split())
    assert set(everyday.split()) <= set(words.common())


def test_short_words_have_the_levels_that_players_expect():
    words = Lexicon.default()
    assert all(word in words for word in ("lol", "nerf", "cringey", "ins", "tog", "nee", "wright"))
    assert all(word in words.common() for word in ("hex", "pic", "auntie", "meh", "nah", "yikes"))
    assert not any(word in words.common() for word in ("ins", "tog", "nee", "wright"))


def test_the_supplement_gives_each_word_one_level():
    text = re.sub("#.*", "", SCRIPT.with_name("word_supplement.txt").read_text("utf-8"))
    words = re.findall("[a-z]+", text)
    assert len(words) == len(set(words))
    assert set(words) <= set(Lexicon.default())


def test_the_notices_are_the_current_ones():
    notices = (DATA / "SCOWL-COPYRIGHT").read_text("utf-8")
    for holder in "2000-2018 by Kevin Atkinson", "Benjamin Titze", "Geoff Kuenning", "Beresford":
        assert holder in notices


@pytest.mark.generated
def test_the_script_makes_the_same_files_again(tmp_path):
    readme = Path("/usr/share/doc/scowl/README.gz")
    if not (readme.exists() and Path("/usr/share/dict/scowl").exists()):
        pytest.skip("Debian's scowl package is absent")
    subprocess.run([sys.executable, SCRIPT, "--output", tmp_path], check=True)
    for name in ("words.txt.gz", "levels.gz"):
        assert unpacked(tmp_path / name) == unpacked(DATA / name)
    for name in ("SCOWL-COPYRIGHT", "words-1.1.0.tsv"):
        assert (tmp_path / name).read_text("utf-8") == (DATA / name).read_text("utf-8")
