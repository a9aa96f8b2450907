import pickle
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_files import expected_rows

from boggle import BoggleError, Lexicon
from boggle.puzzles.rack import Play, find_words, reference, tile_value

pytestmark = pytest.mark.kernel


def points_by_word(*arguments, **options):
    return {play.word: play.points for play in find_words(*arguments, **options)}


def test_right_answers(enable2k):
    rows = expected_rows("rack.tsv")
    assert rows
    for row in rows:
        rack, letter, position, expected = row.values()
        found = [
            f"{word}:{points}:{''.join(sorted(word[at] for at in blanks))}".rstrip(":").upper()
            for word, points, blanks, _ in find_words(rack, enable2k, **{position: letter})
        ]
        assert (" ".join(found) or "-") == expected


def test_racks_alone(enable2k):
    david = points_by_word("david", enable2k)
    assert len(david) == 10
    assert "dad" in david
    anagrams = points_by_word("medical", enable2k, all_tiles=True)
    assert list(anagrams) == ["claimed", "decimal", "declaim", "medical"]
    assert list(points_by_word("??", enable2k).values()) == [0] * 96
    assert points_by_word("jog", enable2k) == {"go": 3, "jo": 9, "jog": 11}


def test_every_letters_value():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    values = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
    doubles = Lexicon(letter * 2 for letter in alphabet)
    assert [play.points for play in find_words(alphabet + "?", doubles)] == values


@pytest.mark.parametrize(
    ("rack", "board", "word", "expected"),
    [
        ("az?", {"start": "j"}, "jazz", (19, (3,), 3)),
        ("ja?", {"end": "z"}, "jazz", (19, (2,), 3)),  # the board's z is no blank
        ("azz?", {"start": "j"}, "jazz", (29, (), 3)),
        ("jz", {"contains": "az"}, "jazz", (29, (), 2)),
        ("z", {"start": "j", "contains": "a", "end": "z"}, "jazz", (29, (), 1)),
        ("ab", {"contains": "ab"}, "baab", (8, (), 2)),
        ("Q, I", {}, "qi", (11, (), 2)),
        ("ÉTÉ", {}, "été", (3, (), 3)),
        ("д?", {}, "да", (0, (1,), 2)),
        ("ab", {"contains": "ab"}, "abba", (8, (), 2)),
        ("aa", {"contains": "bb"}, "abab", None),  # the run is not in one piece
        ("s", {"start": "cat"}, "cat", None),  # no tile is played
        ("xy", {"start": "ab", "end": "ba"}, "aba", None),  # the runs would overlap
        ("at", {"start": "é"}, "at", None),
        ("a", {}, "a", None),
        ("da", {}, "dad", None),
    ],
)
def test_one_word(rack, board, word, expected):
    assert find_words(rack, Lexicon([word]), **board) == ([(word, *expected)] if expected else [])


def test_a_bingo_takes_seven_tiles_not_seven_letters():
    lexicon = Lexicon(["retains", "strainer"])
    plays = find_words("aeinst?", lexicon, contains="r", bingo=True)
    assert [(play.points, play.is_bingo) for play in plays] == [(7, False), (57, True)]


def test_the_bundled_words_are_the_default():
    [play] = find_words("XO", all_tiles=True)
    assert play == Play(word="ox", points=9, blanks=(), tile_count=2)
    assert pickle.loads(pickle.dumps(play)) == play


def test_the_largest_rack_and_the_longest_word():
    [play] = find_words("?" * 255, Lexicon(["ab" * 127 + "c"]))
    assert play.blanks == tuple(range(255))
    assert find_words("??", Lexicon([])) == []


def test_letters_past_the_narrow_ones():
    alphabet = [chr(0x4E00 + number) for number in range(64)]
    words = [first + second for first in alphabet for second in alphabet]
    rack = alphabet[63] + alphabet[30] + "?"
    assert find_words(rack, Lexicon(words)) == reference.find_words(rack, words)


runs = st.just("") | st.text("abq", max_size=2)


def random_words(seed, letters, longest):
    """Sixty at most. Hypothesis takes far longer to draw them than the reference to try them."""
    chance = random.Random(seed)
    return {"".join(chance.choices(letters, k=chance.randint(1, longest))) for _ in range(60)}


@settings(max_examples=400)
@given(
    seed=st.integers(0, 1000),
    rack=st.text("aabqu?", min_size=1, max_size=9),
    options=st.fixed_dictionaries(
        {"start": runs, "end": runs, "contains": runs, "bingo": st.booleans()},
        optional={"all_tiles": st.booleans()},
    ),
)
def test_agrees_with_the_reference(seed, rack, options):
    words = random_words(seed, "abq", 9)
    expected = reference.find_words(rack, words, **options)
    assert find_words(rack, Lexicon(words), **options) == expected


@pytest.mark.parametrize("board", [{}, {"start": "qu"}, {"end": "ing"}, {"contains": "e"}])
def test_agrees_with_the_reference_on_the_bundled_words(board):
    letters = "aeirs" + "".join(board.values())
    two_others_at_most = re.compile(f"[{letters}]*+(?:.[{letters}]*+){{,2}}").fullmatch
    expected = reference.find_words(
        "aeirs??", filter(two_others_at_most, Lexicon.default()), **board
    )
    assert len(expected) > 100
    assert find_words("aeirs??", **board) == expected


@pytest.mark.parametrize(
    ("rack", "options", "message"),
    [
        ("", {}, "the rack is empty"),
        ("ab1", {}, "'1' in the rack"),
        (["a", "b"], {}, "must be a str, not list"),
        ("a" * 256, {}, "over 255 letters"),
        ("ab", {"start": "?"}, r"'\?' in the board's letters"),
        ("[ch", {}, r"'\[' in the rack"),
        ("a[]", {}, r"'\[' in the rack"),
        ("[c?]", {}, r"'\[' in the rack"),
        ("[a/o]", {}, "'/' in the rack"),
        ("[ab]" * 11, {}, "over 10 tiles of several letters"),
        ("ab", {"pattern": "a2"}, "'2' in the pattern"),
        ("ab", {"pattern": "cab"}, "has no gap"),
        ("ab", {"pattern": "..", "end": "s"}, "pattern places all the board's letters"),
        ("ab", {"end": 5}, "must be a str, not int"),
        ("ab", {"lexicon": ["ab"]}, "must be a Lexicon"),
    ],
)
def test_bad_arguments(rack, options, message):
    with pytest.raises(BoggleError, match=message):
        find_words(rack, **options)


@pytest.mark.parametrize(
    ("rack", "options", "word", "expected"),
    [
        ("plc", {"pattern": "..a.e"}, "place", (9, (), 3)),
        ("pl?", {"pattern": "*?A_E"}, "place", (6, (3,), 3)),
        ("plcs", {"pattern": "..a.e"}, "places", None),
        ("plce", {"pattern": "..a..e"}, "place", None),
        ("plae", {"pattern": "..a.e"}, "plaae", (7, (), 3)),  # the board's a is no tile
        ("at", {"pattern": "[ch].."}, "chat", (9, (), 2)),
        ("[ch]at", {}, "chat", (9, (), 3)),
        ("[CH] A T", {"all_tiles": True}, "chat", (9, (), 3)),
        ("[ch]at", {}, "cat", None),  # the tile cannot be split
        ("[ch]at", {}, "hcat", None),
        ("[ch]a?", {}, "cat", None),
        ("[ch]at", {"start": "c"}, "chat", None),  # nor lie on the board's letters
        ("[ch]??at", {}, "chat", (9, (), 3)),
        ("[ch]??at", {"all_tiles": True}, "chat", None),
        ("[ch]chatter", {"bingo": True}, "chatter", (62, (), 7)),
        ("[ab]", {"contains": "a"}, "aba", (5, (), 1)),  # the board's a is the second
        ("[ab][bc]a", {}, "abc", (7, (), 2)),
        ("[é]t[ñx]?", {}, "été", (2, (2,), 3)),
    ],
)
def test_patterns_and_long_tiles(rack, options, word, expected):
    assert find_words(rack, Lexicon([word]), **options) == ([(word, *expected)] if expected else [])


def test_many_long_tiles_that_fit_anywhere():
    [play] = find_words("[aa]" * 10 + "a" * 100 + "?" * 90, Lexicon(["a" * 200]))
    assert (play.points, len(play.blanks), play.tile_count) == (120, 80, 190)


@settings(max_examples=300)
@given(
    seed=st.integers(0, 1000),
    tiles=st.lists(
        st.sampled_from([*"aabq?", "[ab]", "[aa]", "[bq]", "[aba]", "[xa]"]), min_size=1, max_size=8
    ),
    board=st.fixed_dictionaries({}, optional={"start": runs, "end": runs, "contains": runs})
    | st.fixed_dictionaries({"pattern": st.text("..ab", max_size=6).filter(lambda t: "." in t)}),
    options=st.fixed_dictionaries({"bingo": st.booleans()}, optional={"all_tiles": st.booleans()}),
)
def test_patterns_and_long_tiles_agree_with_the_reference(seed, tiles, board, options):
    def outcome(play):
        """Which letters the blanks play may differ between ways that are as good."""
        word, points, blanks, tile_count = play
        played = (letter for at, letter in enumerate(word) if at not in blanks)
        return word, points, len(blanks), tile_count, sum(map(tile_value, played))

    words = random_words(seed, "aabbq", 8)
    expected = reference.find_words("".join(tiles), words, **board, **options)
    found = find_words("".join(tiles), Lexicon(words), **board, **options)
    assert list(map(outcome, found)) == list(map(outcome, expected))
