"""The trie against a Python set."""

import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle._core.trie import Trie

pytestmark = pytest.mark.kernel

ALPHABETS = [
    "ab",
    "qua",
    "abcdefghijklmnopqrstuvwxyz",
    "aé字𝔞",
    # Both sides of the first escape and of the second, and the most letters there can be.
    *("qu" + "".join(map(chr, range(0x4E00, 0x4E00 + n - 2))) for n in (27, 51, 52, 255)),
]
word_lists = st.sampled_from(ALPHABETS).flatmap(
    lambda alphabet: st.lists(st.text(alphabet, max_size=8), max_size=120)
)


def trie_of(words):
    return Trie(["\n".join(words[::2]), "\n".join(words[1::2])])


@given(word_lists, word_lists)
def test_behaves_as_a_sorted_set(words, others):
    trie, expected = trie_of(words), sorted(set(words) - {""})
    assert (len(trie), trie.text().split()) == (len(expected), expected)
    for word in [*words, *others, *(word[:-1] for word in words)]:
        assert trie.index(word) == (expected.index(word) if word in expected else -1)
    other = trie_of(others)
    assert list(trie.indexes_in(other)) == [other.index(word) for word in expected]
    assert trie.letter_counts() == Counter("".join(expected))
    assert trie.text(1, 3).split() == expected[1:3]
    assert trie.subset(bytes(n % 2 for n in range(len(trie)))).text().split() == expected[1::2]
    assert pickle.loads(pickle.dumps(trie)).text() == trie.text()


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_many_unsorted_words(alphabet):
    rng = random.Random(0)
    words = ["".join(rng.choices(alphabet, k=rng.randint(1, 12))) for _ in range(20_000)]
    trie, expected = trie_of(words), sorted(set(words))
    assert trie.text().split() == expected
    assert [trie.index(word) for word in expected] == list(range(len(expected)))


def test_length_limit_counts_letters_as_a_reader_does():
    kept = ["a" * 255, "x\u0301" * 255]
    trie = trie_of([*kept, "a" * 256, "x\u0301" * 256, "x" + "\u0301" * 2000])
    assert (trie.text().split(), trie.too_long) == (kept, 3)


def test_rarest_letters_give_way():
    letters = [chr(0x4E00 + number) for number in range(257)]
    trie = trie_of([letter * 3 for letter in letters[2:]] + [letters[0], letters[1] + letters[2]])
    assert (trie.alphabet, len(trie), trie.too_rare) == ("".join(letters[2:]), 255, 2)


def test_a_final_form_is_the_same_letter_and_keeps_its_shape():
    trie = Trie(["שלומות\nשלומ\nשלום\nסקופ\nλόγος\nσας"])
    assert trie.text().split() == ["λόγος", "σας", "סקופ", "שלום", "שלומות"]
    assert [trie.index(word) for word in ("λόγοσ", "λόγος", "סקוף", "שלומ")] == [0, 0, 2, 3]
    assert not set("ςםף") & {*trie.alphabet, *trie.letter_counts()}
    assert pickle.loads(pickle.dumps(trie)).text() == trie.text()


def test_progress_may_stop_the_build():
    def stop(share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Trie(["abc"], stop)


def test_bad_arguments():
    with pytest.raises(TypeError, match="strings"):
        Trie([b"abc"])
    with pytest.raises(ValueError, match="one byte for each word"):
        Trie(["a\nb"]).subset(b"\1")
    assert Trie(["a\nb"]).text(5, 99) == ""
