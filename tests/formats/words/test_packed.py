"""The packed form of a language's words."""

import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle._text.spelling import Spelling
from boggle.formats.words.built import built_from_packed
from boggle.formats.words.packed import PackedWords, pack
from boggle.language import language_with_code

pytestmark = pytest.mark.kernel

GERMAN = Spelling.of_language({"plain_q": False, "replacements": {"ä": "ae"}}).on_tiles
LEVELS = {"Bär": 20, "Bären": 35, "Café": 80, "Masse": 35, "Maße": 10}


@given(st.dictionaries(st.text("abßżЯ", min_size=1, max_size=9), st.sampled_from([10, 40, 80])))
def test_words_and_levels_come_back_in_order(levels):
    packed = PackedWords(pack(levels))
    assert "".join(packed.chunks()).splitlines() == list(levels)
    assert list(packed.levels) == list(levels.values())
    assert "".join(packed.chunks(level=40)).split() == [w for w in levels if levels[w] == 40]


def test_a_long_list_comes_in_chunks_of_whole_words():
    words = [f"{number:b}".replace("0", "o").replace("1", "i") * 8 for number in range(3000)]
    chunks = PackedWords(pack(dict.fromkeys(words, 80))).chunks()
    assert len(chunks) > 1
    assert [word for chunk in chunks for word in chunk.split()] == words


def test_words_are_spelled_as_asked():
    assert PackedWords(pack(LEVELS)).chunks(GERMAN) == ["baer\nbaeren\ncafe\nmasse\nmasse\n"]


def test_a_word_has_the_level_of_its_commonest_spelling():
    built = built_from_packed(pack(LEVELS), language_with_code("de").spelling, None)
    levels = dict(zip(built.trie.text().split(), built.levels, strict=True))
    assert (levels["baer"], levels["cafe"], levels["masse"]) == (20, 80, 10)


def test_a_word_that_is_too_long_is_refused():
    with pytest.raises(ValueError, match="128"):
        pack({"a" * 128: 10})


@pytest.mark.parametrize("records", [b"\1\x82", b"\1" * 128 + b"\x80", b"\1\x80\1\x80"])
def test_damaged_records_are_refused(records):
    with pytest.raises(ValueError, match="damaged"):
        PackedWords(lzma.compress(b"a\n1\n\x50" + records)).chunks()
