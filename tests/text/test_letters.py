import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle._text.letters import is_word, normalize, split_letters, without_accents, word_length

AWKWARD = st.text("aIİıiΣςßẞJǰéœ\u0301\u0307\u030c\u0323 ") | st.text()


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("CAT", "cat"),
        ("ME\u0300RE", "mère"),
        ("STRAẞE", "straße"),
        ("İZMİR", "izmir"),
        ("I\u0307z", "iz"),
        ("ΛΟΓΟΣ", "λογοσ"),
        ("λογος", "λογοσ"),
        ("J\u030c", "ǰ"),
    ],
)
def test_normalize(text, normal):
    assert normalize(text) == normal


@given(AWKWARD)
def test_normalizing_again_or_decomposing_first_changes_nothing(text):
    assert normalize(normalize(text)) == normalize(text)
    assert normalize(unicodedata.normalize("NFD", text)) == normalize(text)


@given(st.text("aIİıΣσςßẞÉñ"))
def test_normalised_tiles_join_up_to_the_normalised_word(word):
    assert "".join(map(normalize, word)) == normalize(word)


def test_a_pile_of_marks_is_cut_short_rather_than_sorted():
    assert len(normalize("a" + "\u0301\u0323" * 500_000)) <= 31


@pytest.mark.parametrize(
    ("text", "folded"),
    [("mère", "mere"), ("niño", "nino"), ("łódź", "lodz"), ("cœur", "coeur"), ("पानी", "पानी")],
)
def test_fold_accents(text, folded):
    assert without_accents(text) == folded


@pytest.mark.parametrize(
    ("word", "letters"),
    [("cat", "c a t"), ("straße", "s t r a ß e"), ("ọ̀rọ̀", "ọ̀ r ọ̀"), ("पानी", "पा नी")],
)
def test_a_letter_is_what_a_reader_sees(word, letters):
    assert is_word(word)
    assert split_letters(word) == letters.split()
    assert word_length(word) == len(letters.split())


@pytest.mark.parametrize("text", ["", "a b", "a\n", "it's", "x²", "a_b", "\u0301a", "é-"])
def test_what_is_no_word(text):
    assert not is_word(text)


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        *((styled, "cat") for styled in ("ＣＡＴ", "𝐂𝐀𝐓", "𝓬𝓪𝓽", "ⒸⓐⓉ")),
        ("tĳd ﬁn coŀla", "tijd fin col·la"),
        ("ｶﾞ", "ガ"),
        *((same, same) for same in ("ㄱㅏ", "น้ำ", "x²", "a™")),
    ],
)
def test_styled_and_joined_letters_become_plain(text, normal):
    assert normalize(text) == normal


def test_a_middle_dot_belongs_only_between_two_ls():
    assert [is_word(word) for word in ("cel·la", "al·pha", "a·la")] == [True, False, False]
    assert (word_length("cel·la"), without_accents("cel·la")) == (5, "cella")
