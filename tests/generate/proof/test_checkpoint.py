"""A damaged checkpoint gives the right proof or a clear error, and those of 1.1.0 still serve."""

import random
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest
from shared_files import shared_path

from boggle import BoggleError, BoggleWarning, Lexicon
from boggle.errors import Option, message_of, parts_of
from boggle.generate import prove_boards
from boggle.generate.proof.checkpoint import Checkpoint
from boggle.generate.proof.earlier_words import as_they_may_have_been

pytestmark = pytest.mark.filterwarnings("error")

WORDS = Lexicon(["tea", "eat", "ate", "seat", "east", "teas", "set", "sat", "tease", "state"])


def prove(path, at_least=None):
    return prove_boards((2, 3), WORDS, at_least=at_least, checkpoint=path, workers=1)


def change(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        database.create_function("crc", 4, lambda *row: zlib.crc32(ascii(row).encode()))
        for statement in statements:
            database.execute(statement)


def as_version_1(path):
    change(
        path,
        "PRAGMA user_version = 1",
        "DELETE FROM facts WHERE name = 'seal'",
        "UPDATE classes SET checksum = crc(number, boards, core_seconds, seconds)",
    )


@pytest.fixture
def path(tmp_path):
    return tmp_path / "proof"


@pytest.fixture
def right(path):
    return prove(path, 11).boards


def test_a_changed_threshold_is_damage(path, right):
    path.write_bytes(path.read_bytes().replace(b"threshold11", b"threshold10"))
    for at_least in None, 10, 11:
        with pytest.raises(BoggleError, match="damaged"):
            prove(path, at_least)


@pytest.mark.parametrize("version", [1, 2])
def test_damage_anywhere_gives_the_right_proof_or_an_error(path, right, version):
    if version == 1:
        as_version_1(path)
    whole, draws, errors = path.read_bytes(), random.Random(1), 0
    used = [at for at, byte in enumerate(whole) if byte or at % 4096 < 128]
    for _ in range(250):
        data, at = bytearray(whole), draws.choice(used)
        data[at : at + 4] = draws.choice(
            [
                bytes([data[at] ^ 1 << draws.randrange(8)]) + data[at + 1 : at + 4],
                bytes([data[at] | 0x80]) + data[at + 1 : at + 4],
                draws.randbytes(4),
                bytes(4),
            ]
        )
        path.write_bytes(data[: draws.choice([None] * 20 + [at + 2])])
        try:
            proof = prove(path, 11 if version == 1 else None)
        except BoggleError as error:
            errors += str(error).isprintable() or pytest.fail(ascii(error))
        else:
            assert (proof.at_least, proof.complete, proof.boards) == (11, True, right)
    assert errors > 100


def test_a_missing_class_is_proved_again(path, right):
    change(path, "DELETE FROM classes WHERE boards != ''")
    assert prove(path).boards == right != []


def test_classes_of_another_proof_are_damage(path, right, tmp_path):
    prove(tmp_path / "other", 12)
    attach = f"ATTACH '{tmp_path / 'other'}' AS other"
    change(path, attach, "REPLACE INTO classes SELECT * FROM other.classes")
    with pytest.raises(BoggleError, match="damaged"):
        prove(path)


@pytest.mark.parametrize(
    "statements",
    [
        ["DELETE FROM facts WHERE name = 'seal'"],
        ["DELETE FROM facts WHERE name = 'seal'", "PRAGMA user_version = 1"],
        ["DELETE FROM facts"],
        ["PRAGMA user_version = 1"],
        ["UPDATE classes SET number = -1 - number", "UPDATE classes SET number = -number"],
    ],
)
def test_lost_facts_and_moved_classes_are_damage(path, right, statements):
    change(path, *statements)
    with pytest.raises(BoggleError, match="damaged"):
        prove(path, 11)


def test_any_fact_is_kept_and_sealed(path):
    with closing(Checkpoint(path)) as file:
        file.begin({"size": "2x3", "colour": "blå"})
        assert file.begin({"size": "2x3"}) == []
        assert file.facts() == {"size": "2x3", "colour": "blå"}
        change(path, "DELETE FROM facts WHERE name = 'colour'")
        with pytest.raises(BoggleError, match="damaged"):
            file.facts()


def test_a_note_can_be_replaced_and_if_damaged_is_missing(path, right):
    with closing(Checkpoint(path)) as file:
        assert file.note() is None
        file.keep_note("first")
        file.keep_note("blå")
        assert file.note() == "blå"
        change(path, "UPDATE notes SET text = 'blue'")
        assert file.note() is None
    assert prove(path).boards == right


def test_version_1_goes_on_with_a_warning_about_its_threshold(path, right):
    as_version_1(path)
    change(path, "DELETE FROM classes WHERE number > 5")
    assert prove(path, 11).boards == right
    with pytest.warns(BoggleWarning, match="at_least=11") as told:
        assert prove(path).boards == right
    assert Option("at_least", 11) in parts_of(message_of(told[0].message))  # for the flag


def test_version_1_with_boards_under_its_threshold_is_damaged(path, right):
    as_version_1(path)
    change(path, "UPDATE facts SET value = '91' WHERE name = 'threshold'")
    with pytest.raises(BoggleError, match="damaged"):
        prove(path, 91)


@pytest.mark.parametrize(("name", "at_least"), [("3x3", 500), ("3x3-bundled", 600)])
def test_a_released_checkpoint_keeps_its_work(path, request, name, at_least):
    shutil.copyfile(shared_path(f"released/1.1.0/{name}.proof"), path)
    with closing(sqlite3.connect(path)) as database:
        [(done,)] = database.execute("SELECT count(*) FROM classes")

    def stop(status):
        assert (status.at_least, status.classes_done) == (at_least, done)
        raise InterruptedError

    words = request.getfixturevalue("enable2k") if name == "3x3" else None
    with pytest.warns(BoggleWarning, match="1.1.0"), pytest.raises(InterruptedError):
        prove_boards(3, words, checkpoint=path, progress=stop)


@pytest.mark.parametrize(
    ("common", "chosen_first", "digest"),
    [(False, False, "7fbfe9e377310bcb"), (True, False, "ef4e0224738b0d3c"), (True, True, "ef4e02")],
)
def test_a_proof_goes_on_with_the_bundled_words_of_1_1_0(path, common, chosen_first, digest):
    def prove_with(words, **options):
        return prove_boards((2, 2), words, at_least=10, checkpoint=path, workers=1, **options)

    now = Lexicon.default()
    begun = prove_with(next(as_they_may_have_been(now, common)))
    assert begun.lexicon_sha256.startswith(digest)  # as that release printed it
    as_version_1(path)
    change(path, "DELETE FROM classes WHERE number > 2")
    with pytest.warns(BoggleWarning, match="words that it began with"):
        resumed = prove_with(now.common()) if chosen_first else prove_with(now, common=common)
    assert (resumed.boards, resumed.lexicon_sha256) == (begun.boards, begun.lexicon_sha256)
    with pytest.raises(BoggleError, match="needs the word list that it began with"):
        prove_with(now.edited(exclude=["cat"]), common=common)
