"""Dice sets, and the promise that a seed rolls the same boards for ever."""

import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from shared_files import shared_path

from boggle import BoggleError, LimitError
from boggle._text.spelling import Spelling
from boggle.board import STANDARD_TILES
from boggle.dice import DICE_SETS, frequency_dice, resolve_dice

WORD = (1 << 64) - 1


def splitmix64(state, counter):
    z = (state + (counter + 1) * 0x9E3779B97F4A7C15) & WORD
    z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & WORD
    z = ((z ^ z >> 27) * 0x94D049BB133111EB) & WORD
    return z ^ z >> 31


def plain_roll(dice, seed, number):
    """The roll as the module describes it, in Python's own integers."""
    key = splitmix64(seed & WORD, 0)
    while seed := seed >> 64:
        key = splitmix64(key ^ seed & WORD, 0)
    cells = dice.shape[0] * dice.shape[1]
    box = dice.faces * -(-cells // len(dice.faces))
    draws = [splitmix64(splitmix64(key, number), index) for index in range(len(box))]
    shuffled = sorted(zip(draws, box, strict=True))[:cells]
    return [die[(draw & 0xFFFFFFFF) * len(die) >> 32] for draw, die in shuffled]


def tiles_of(board):
    return [tile for row in board.tiles for tile in row]


def test_the_plain_generator_is_splitmix64():
    assert [splitmix64(0, n) for n in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("name", "size", "seed", "number", "tiles"),
    [
        ("new", 4, 0, 0, "r a o v t h o o m g t u r h f o"),
        ("new", 4, 42, 1, "g k e s l e z r o a y t h b t e"),
        ("classic", 4, 1, 0, "l k n x t l n i b e c e r d u l"),
        ("big", 5, 18446744073709551621, 0, "t t d s e t k r a l m p r s f s e t o o o t r d h"),
        (
            "super-big",
            6,
            7,
            0,
            "s a m u e d w qu s o e x i a i t v u p o c a l c l a e th d e l r l o t e",
        ),
        ("big", (2, 3), 9, 1000000000000, "c t h a t o"),
    ],
)
def test_seeds_never_change(name, size, seed, number, tiles):
    assert " ".join(tiles_of(resolve_dice(name, size).board(seed, number))) == tiles


@given(
    st.sampled_from(list(DICE_SETS)),
    st.tuples(st.integers(1, 8), st.integers(1, 8)),
    st.integers(0, 1 << 200),
    st.integers(0, 1 << 62),
)
def test_rolls_match_the_plain_version(name, size, seed, number):
    dice = resolve_dice(name, size)
    rolled = [dice.tile_set[code] for code in dice.roll(seed, number).flat]
    assert rolled == plain_roll(dice, seed, number)


def test_a_roll_does_not_depend_on_its_batch():
    dice = resolve_dice(size=5)
    many = dice.roll(7, 0, 3000)
    assert many.shape == (3000, 5, 5)
    assert np.array_equal(many[1234:2900], dice.roll(7, 1234, 1666))
    assert dice.roll(7, 5, 0).shape == (0, 5, 5)


def test_each_die_is_used_once_and_lands_anywhere_on_any_face():
    dice = resolve_dice(["ab", "cd", "ef", "gh"])
    rolls = dice.roll(1, 0, 48_000).reshape(-1, 4)
    assert (np.sort(rolls // 2) == [0, 1, 2, 3]).all()
    outcomes = Counter(map(bytes, rolls))
    assert len(outcomes) == 24 * 16
    chi_squared = sum((count - 125) ** 2 / 125 for count in outcomes.values())
    assert 280 < chi_squared < 490  # 383 degrees of freedom


@pytest.mark.parametrize("name", ["new", "classic", "big", "super-big"])
def test_sets_match_the_published_tables(name):
    table = shared_path("dice.md").read_text("utf-8")
    size, listed = re.search(rf"\| `{name}`[^|]*\| (\d)x\d \| ([^|]*) \|", table).groups()
    faces = [
        tuple(longer.split() or ({"q": "qu", "#": "."}.get(face, face) for face in die))
        for longer, die in re.findall(r"\((.*?)\)|(\S+)", listed)
    ]
    dice = resolve_dice(name)
    assert (list(dice.faces), dice.shape) == (faces, (int(size), int(size)))


@pytest.mark.parametrize(
    ("size", "name"), [(None, "new"), (4, "new"), (5, "big"), (6, "super-big"), ((3, 4), "big")]
)
def test_the_size_picks_the_set(size, name):
    assert resolve_dice(size=size).faces == resolve_dice(name).faces


def test_tile_sets_start_with_the_standard_tiles():
    assert resolve_dice("big").tile_set is STANDARD_TILES
    assert resolve_dice("super-big").tile_set == (*STANDARD_TILES, "an", "er", "he", "in", "th")


def test_plain_q_changes_only_the_qu_face():
    usual, plain = (
        resolve_dice(spelling=Spelling(plain_q=flag)).roll(3, 0, 50) for flag in (False, True)
    )
    assert (usual == 16).any()
    assert np.array_equal(np.where(usual == 16, 26, usual), plain)


def test_a_file_has_one_die_a_line(tmp_path):
    path = tmp_path / "dice.txt"
    path.write_text("HIMNQU\r\n\r\nan er th\r\neio###\r\nñ[ll]\r\n", encoding="utf-8-sig")
    dice = resolve_dice(path)
    assert dice.shape == (2, 2)
    assert dice.faces == (
        ("h", "i", "m", "n", "qu", "u"),
        ("an", "er", "th"),
        ("e", "i", "o", ".", ".", "."),
        ("ñ", "ll"),
    )


@pytest.mark.parametrize(
    ("heading", "note"),
    [
        ("# my dice\n####\n", None),
        ("#classic\n", "skipped '#classic' as a comment"),
        ("Dice\n\n", "skipped the title 'Dice'"),
        ("Boggle\n\n", "skipped the title 'Boggle'"),
        ("wooden pieces,,\n,,\n", "skipped the title 'wooden pieces,,'"),
        ("sep=,\n", "skipped the title 'sep=,'"),
        ("dice:\n", "skipped the title 'dice:'"),
        ("Set 2, 1987\n\n", "skipped the title 'Set 2, 1987'"),
    ],
)
def test_a_heading_is_no_die(tmp_path, recwarn, heading, note):
    (tmp_path / "dice.txt").write_text(heading + "aaeegn\nabbjoo\nachops\naffkps\n", "utf-8")
    dice = resolve_dice(tmp_path / "dice.txt")
    assert list(map("".join, dice.faces)) == ["aaeegn", "abbjoo", "achops", "affkps"]
    assert [note in str(each.message) for each in recwarn] == [True] * bool(note)


def test_an_odd_first_die_is_kept_with_a_note(tmp_path):
    (tmp_path / "dice.txt").write_text("Dice\naaeegn\nabbjoo\n", "utf-8")
    with pytest.warns(UserWarning, match="read 'Dice' as a die"):
        assert len(resolve_dice(tmp_path / "dice.txt").faces) == 3


@pytest.mark.parametrize(
    ("text", "message"), [("abc\na1c\n", "line 2"), ("", "no letters"), ("###\n", "no letters")]
)
def test_a_bad_file_is_refused(tmp_path, text, message):
    (tmp_path / "dice.txt").write_text(text, "utf-8")
    with pytest.raises(BoggleError, match=message):
        resolve_dice(tmp_path / "dice.txt")


@pytest.mark.parametrize(
    "arguments", [("huge", 4), (5, 4), ([5], 4), (None, 0), (None, "4"), (None, (1, 2, 3))]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(BoggleError):
        resolve_dice(*arguments)


def test_limits():
    with pytest.raises(LimitError):
        resolve_dice(size=1001)
    with pytest.raises(BoggleError, match="seed"):
        resolve_dice().roll(-1)


def test_frequency_dice_follow_the_counts():
    dice = frequency_dice({"ж": 100, "а": 300, "\u0301": 500}, (2, 5))
    counts = Counter(dice.tile_set[code] for code in dice.roll(0, 0, 1000).flat)
    assert set(counts) == {"ж", "а"}
    assert counts["а"] == pytest.approx(7500, abs=200)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("separator", [" ", ", ", "\t"])
@pytest.mark.parametrize("across", [1, 4, 16])
def test_a_line_may_hold_several_dice(tmp_path, separator, across):
    dice = DICE_SETS["new"].split()
    lines = [separator.join(dice[at : at + across]) for at in range(0, 16, across)]
    (tmp_path / "dice.txt").write_text("\n".join([*lines, ",,,"]), "utf-8")
    assert resolve_dice(tmp_path / "dice.txt").faces == resolve_dice("new").faces


def test_more_dice_than_cells_get_a_note(tmp_path):
    (tmp_path / "dice.txt").write_text("a,b\n" * 16 + "\n" + "y,z\n" * 25, "utf-8")
    with pytest.warns(UserWarning, match="41 dice are pooled for 16 cells"):
        assert len(resolve_dice(tmp_path / "dice.txt", 4).faces) == 41


def test_one_dotted_capital_makes_all_the_dice_turkish(tmp_path):
    (tmp_path / "dice.txt").write_text("KIZ\nİKİ\n", "utf-8")
    assert resolve_dice(tmp_path / "dice.txt").faces == (tuple("kız"), tuple("iki"))


@pytest.mark.parametrize(("name", "q"), [("french", "q"), ("italian", "qu"), ("dutch", "q")])
def test_sets_of_other_languages(name, q):
    dice = resolve_dice(name)
    assert dice.shape == (4, 4)
    assert [face for die in dice.faces for face in die if "q" in face] == [q]
    table = shared_path("games.md").read_text("utf-8")
    assert DICE_SETS[name].split() == re.search(rf"\| `{name}` \|.*\| (.*) \|", table)[1].split()
