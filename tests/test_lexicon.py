import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoggleWarning, Lexicon, WordListError
from boggle.language import ENGLISH, UNKNOWN, UNLISTED
from boggle.lexicon import language_of, resolve_lexicon, trie_of

pytestmark = pytest.mark.kernel
WORD_SETS = st.sets(st.text("abqué", min_size=1, max_size=5))


@given(WORD_SETS, WORD_SETS)
def test_a_lexicon_is_a_sorted_set(words, others):
    lexicon = Lexicon(word.upper() for word in [*words, *words])
    assert list(lexicon) == sorted(words)
    assert len(lexicon) == len(words)
    assert {word for word in words | others if word in lexicon} == words
    assert (lexicon == Lexicon(others)) == (words == others)


def test_membership_ignores_case_and_how_accents_are_stored():
    lexicon = Lexicon(["mère"])
    assert "ME\u0300RE" in lexicon
    assert not any(other in lexicon for other in ("mere", "mèr", "", "\ud800", None, 3, b"a"))


def test_the_lines_of_a_file_are_words():
    assert list(Lexicon(["cat\n", " dog\r\n", "\n"])) == ["cat", "dog"]


def test_entries_that_are_not_words_are_skipped_with_a_warning():
    with pytest.warns(BoggleWarning, match="skipped 3 entries") as caught:
        assert list(Lexicon(["cat", "don't", "hot dog", "a\nb"])) == ["cat"]
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("cat", "not one str"),
        (b"cat", "not one bytes"),
        (None, "not one NoneType"),
        (["cat", 3], "only str, not int"),
        ([b"cat"], "only str, not bytes"),
        (["3", "it's"], "no usable word"),
    ],
)
def test_what_is_not_words_is_refused(words, cause):
    with pytest.raises(WordListError, match=cause):
        Lexicon(words)


def test_several_files_are_joined_and_each_has_its_own_form(tmp_path):
    (tmp_path / "a").write_text('["cat", "dog"]', "utf-8")
    (tmp_path / "b").write_text("dog,4\neel,3\n", "utf-8")
    assert list(Lexicon.from_file(tmp_path / "a", str(tmp_path / "b"))) == ["cat", "dog", "eel"]


@given(WORD_SETS, WORD_SETS, WORD_SETS)
def test_editing_makes_a_new_lexicon(words, add, exclude):
    lexicon = Lexicon(words)
    assert set(lexicon.edited(add=add, exclude=exclude)) == (words | add) - exclude
    assert set(lexicon) == words


def test_an_edit_must_name_words():
    with pytest.raises(WordListError, match="cannot add '4x4'"):
        Lexicon(["cat"]).edited(add=["4x4"])
    with pytest.raises(WordListError, match="exclude must be an iterable of str"):
        Lexicon(["cat"]).edited(exclude="cat")


@given(WORD_SETS)
def test_pickling_keeps_the_words(words):
    lexicon = Lexicon(words)
    copy = pickle.loads(pickle.dumps(lexicon))
    assert copy == lexicon
    assert hash(copy) == hash(lexicon)


def test_unpickling_checks_the_words():
    damaged = pickle.dumps(Lexicon(["cat"])).replace(b"cat", b"c\x1bt")
    with pytest.raises(WordListError, match="damaged"):
        pickle.loads(damaged)


def test_any_lexicon_takes_its_commonness_from_the_bundled_list():
    lexicon = Lexicon(["cat", "skier", "sloe", "zzyzx", "été"])
    assert ENGLISH.levels(trie_of(lexicon)) == bytes([10, 40, 50, UNLISTED, UNLISTED])
    assert [lexicon.commonness(word) for word in ("THE", "sloe", "zzyzx")] == [10, 50, None]
    assert list(lexicon.common()) == ["cat", "skier"]
    assert lexicon.common() is lexicon.common()


def test_english_is_told_by_its_words_and_not_its_letters():
    assert language_of(Lexicon(["cat", "dog", "café"])) is ENGLISH
    assert language_of(Lexicon(["gatto", "pesce", "uccello", "cane"])) is UNKNOWN


def test_an_unknown_language_has_only_the_english_levels():
    assert (UNKNOWN.level("cat"), UNKNOWN.hidden_words) == (10, frozenset())
    assert not any([UNKNOWN.knows_commonness, UNKNOWN.definitions, UNKNOWN.dice_for((4, 4))])
    assert ENGLISH.knows_commonness
    assert [ENGLISH.dice_for(shape) for shape in [(4, 4), (4, 5)]] == ["new", "big"]


def test_a_known_language_is_carried_where_a_guess_would_differ():
    everyday = Lexicon.default().common()
    english = everyday.edited(exclude=everyday).edited(add=["gatto", "pesce"])
    guessed = Lexicon(english)
    copies = [english, english.common(), pickle.loads(pickle.dumps(english))]
    assert list(map(language_of, [*copies, guessed])) == [ENGLISH] * 3 + [UNKNOWN]
    assert english != guessed  # or a worker that has one would take it for the other
    assert Lexicon(everyday) == everyday


def test_a_guess_follows_the_words():
    assert language_of(Lexicon(["cat"]).edited(add=["gatto", "pesce", "uccello"])) is UNKNOWN


def test_only_a_lexicon_or_none_is_a_lexicon():
    assert resolve_lexicon(None) is Lexicon.default()
    with pytest.raises(WordListError, match="must be a Lexicon, not list"):
        resolve_lexicon(["cat"])


def test_the_bundled_words_load_without_the_reader():
    script = "import sys, boggle; boggle.Lexicon.default(); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert not {"csv", "gzip", "json", "lzma", "numpy"} & set(output.split())
