"""Whole proofs: their lists, their workers and their checkpoints."""

import hashlib
import math
import multiprocessing
import random
import sqlite3
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_files import expected_rows

from boggle import RULES, Board, BoggleError, Lexicon, LimitError, Rules, WordListError
from boggle._parallel.workers import Workers
from boggle.generate import best_boards, prove_boards
from boggle.generate.proof import claim, prove, reference
from boggle.generate.proof.prover import Prover


@pytest.fixture(scope="module")
def words():
    return Lexicon(word for word in Lexicon.default().common() if set(word) <= set("aeirst"))


@pytest.fixture(scope="module")
def whole(words):
    return prove_boards(3, words, at_least=150, workers=1)


def family(board):
    """All the turned and mirrored forms of a board that keep its shape."""
    found, rows = set(), board.tiles
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        found |= {rows, rows[::-1]} if len(rows) == board.rows else set()
    return frozenset(found)


@pytest.mark.kernel
@settings(max_examples=25)
@given(st.integers(0, 1 << 32))
def test_the_list_is_that_of_brute_force(seed):
    rng = random.Random(seed)
    letters, shape = rng.choice(
        [
            *(("ab", shape) for shape in [(3, 3), (2, 4), (4, 2), (1, 8)]),
            *((letters, (2, 3)) for letters in ["abc", "aqu", "αβσ"]),
            *(("aqub", shape) for shape in [(1, 1), (3, 1), (2, 2)]),
        ]
    )
    lexicon = Lexicon(
        [letters, *("".join(rng.choices(letters, k=rng.randint(1, 4))) for _ in range(10))]
    )
    rules = rng.choice([RULES["standard"], RULES["super-big"], Rules({1: 3, 2: 0, 4: 5000})])
    by, plain_q = rng.choice(["points", "words"]), rng.random() < 0.5
    tiles = sorted("qu" if letter == "q" and not plain_q else letter for letter in letters)
    boards = reference.every_board([tiles] * math.prod(shape), shape, lexicon, rules)

    def value(ranked):
        return ranked.score if by == "points" else ranked.word_count

    at_least = max(value(rng.choice(boards)), 1)
    proof = prove_boards(
        shape, lexicon, at_least=at_least, by=by, rules=rules, plain_q=plain_q, workers=1
    )
    expected = {(family(each.board), *each[1:]) for each in boards if value(each) >= at_least}
    assert {(family(each.board), *each[1:]) for each in proof.boards} == expected
    assert len(proof.boards) == len(expected)
    assert sorted(proof.boards, key=value, reverse=True) == proof.boards
    assert (proof.complete, proof.tiles, proof.size) == (True, tuple(tiles), shape)


def test_3x3_at_500_is_the_published_list(enable2k):
    expected = {
        (Board(row["board"]), int(row["score"]))
        for row in expected_rows("proofs.tsv")
        if row["size"] == "3x3"
    }
    proof = prove_boards(3, enable2k, at_least=500)
    assert (len(proof.boards), proof.complete) == (42, True)
    assert {(board, score) for board, score, _ in proof.boards} == expected


def test_a_proof_says_what_it_is_of():
    proof = prove_boards((1, 3), Lexicon(["qat", "AT"]), at_least=1, rules="word-hunt")
    assert proof.boards == [(Board([["q", "a", "t"]]), 100, 1)]
    assert (proof.tiles, proof.rules, proof.lexicon_size) == (
        ("a", "q", "t"),
        RULES["word-hunt"],
        2,
    )
    assert proof.lexicon_sha256 == hashlib.sha256(b"at\nqat\n").hexdigest()


def test_without_a_threshold_the_best_board_is_proved(words, whole):
    proof = prove_boards(3, words)
    assert proof.complete
    assert proof.boards == [each for each in whole.boards if each.score >= proof.at_least] != []


def test_a_search_that_falls_short_is_bettered(words, whole, monkeypatch):
    def brief_search(*arguments, **options):
        return best_boards(*arguments, **options | {"budget": 18})

    monkeypatch.setattr(prove, "best_boards", brief_search)
    proof = prove_boards(3, words)
    assert proof.at_least < proof.boards[0].score == whole.boards[0].score


def test_where_no_board_scores_that_is_proved():
    proof = prove_boards(2, Lexicon(["seven"]))
    assert (proof.boards, proof.at_least, proof.complete) == ([], 1, True)
    assert prove_boards(2, by="words", min_length=300, at_least=1).boards == []


def test_the_workers_change_nothing(words, whole):
    assert len(whole.boards) > 10
    assert prove_boards(3, words, at_least=150, workers=3).boards == whole.boards
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert prove_boards(3, words, at_least=150, executor=pool).boards == whole.boards


@pytest.mark.parametrize("is_executor", [False, True])
def test_a_slow_job_holds_back_no_other(words, is_executor):
    others_are_in = threading.Event()

    def task(lexicon, job, poll):
        assert job or others_are_in.wait(60)
        return job

    results = []
    with ThreadPoolExecutor(2) as executor:
        pool = Workers(2, executor if is_executor else None)
        for result in pool.run(task, words, range(30), in_order=False):
            results.append(result)
            if len(results) == 29:
                others_are_in.set()
    assert (sorted(results[:-1]), results[-1]) == (list(range(1, 30)), 0)


def test_an_estimate_is_not_complete(words, whole):
    statuses = []
    proof = prove_boards(3, words, at_least=150, estimate=True, progress=statuses.append)
    assert not proof.complete
    assert set(proof.boards) < set(whole.boards)
    assert (statuses[0].classes_done, statuses[0].cost) == (0, None)
    assert statuses[-1] == proof.status
    assert proof.status[:4] == (150, 32, 102, len(proof.boards))


def test_the_cost_is_that_of_the_sample_scaled_up(words, monkeypatch):
    def two_seconds_in_four(self, lexicon, job, poll):
        return prove.ProvedClass(job.number, [], 2, 4)

    monkeypatch.setattr(Prover, "__call__", two_seconds_in_four)
    cost = prove_boards(3, words, at_least=150, estimate=True, workers=2).status.cost
    assert cost == pytest.approx((204, 0, 140))
    assert prove_boards(3, words, at_least=150).status.cost == (204, 0, 0)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"size": (3, 6)}, LimitError, "at most 16 cells"),
        ({"lexicon": Lexicon(map(chr, range(0x4E00, 0x4E40)))}, LimitError, "at most 63 letters"),
        ({"lexicon": Lexicon([])}, WordListError, "no words"),
        ({"rules": Rules({3: 1}, letter_values={"a": 1})}, BoggleError, "letter values"),
        ({"at_least": 0}, BoggleError, "at_least"),
        ({"at_least": 10**30}, BoggleError, "at_least"),
        ({"by": "luck"}, BoggleError, "'points' or 'words'"),
        ({"checkpoint": 3}, BoggleError, "a path"),
        ({"progress": 3}, BoggleError, "a function"),
    ],
)
def test_other_requests_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        prove_boards(**arguments)


@pytest.mark.parametrize("size", [3, 4])
def test_too_many_boards_are_refused(words, monkeypatch, size):
    monkeypatch.setattr(claim, "MOST_BOARDS", 1000)
    with pytest.raises(LimitError, match="too many to hold: raise at_least"):
        prove_boards(size, words, at_least=1)


def test_a_checkpoint_loses_only_the_class_in_hand(words, whole, tmp_path, monkeypatch):
    started, prove_class = [], Prover.__call__

    def cut_short(self, lexicon, job, poll):
        started.append(job.number)
        if len(started) in (10, 70):
            raise KeyboardInterrupt
        return prove_class(self, lexicon, job, poll)

    monkeypatch.setattr(Prover, "__call__", cut_short)
    options = {"checkpoint": tmp_path / "proof", "workers": 1}
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            prove_boards(3, words, at_least=150, **options)
    for _ in range(2):  # the threshold is the checkpoint's
        proof = prove_boards(3, words, **options)
        assert (proof.boards, proof.complete, len(started)) == (whole.boards, True, 102 + 2)


BEGUN = {"size": 2, "lexicon": Lexicon(["quit", "tit", "quiet"]), "at_least": 1}


@pytest.fixture
def checkpoint(tmp_path):
    prove_boards(**BEGUN, checkpoint=tmp_path / "proof")
    return tmp_path / "proof"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"size": (1, 4)}, "size 2x2, not 1x4"),
        ({"lexicon": Lexicon(["quit", "tit", "quite"])}, "began with, of 3 words"),
        ({"rules": "3:2"}, "rules standard, not 3:2"),
        ({"min_length": 4}, "minimum length 3, not 4"),
        ({"plain_q": True}, "tiles e i qu t u, not e i q t u"),
        ({"by": "words"}, "by points, not words"),
        ({"at_least": 2}, "threshold 1, not 2"),
    ],
)
def test_a_checkpoint_serves_no_other_proof(checkpoint, change, named):
    before = checkpoint.read_bytes()
    with pytest.raises(BoggleError, match=named):
        prove_boards(**BEGUN | change, checkpoint=checkpoint)
    assert checkpoint.read_bytes() == before


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 3", "version 3"),
        ("PRAGMA application_id = 0", "not a checkpoint"),
        ("UPDATE facts SET value = '0' WHERE name = 'classes'", "damaged"),
        ("UPDATE classes SET number = number + 6", "damaged"),
        ("UPDATE classes SET boards = ''", "damaged"),
        ("UPDATE classes SET boards = x'ff'", "damaged"),
        ("UPDATE classes SET seconds = 'soon'", "damaged"),
    ],
)
def test_a_changed_checkpoint_is_refused(checkpoint, statement, message):
    with closing(sqlite3.connect(checkpoint)) as database, database:
        database.execute(statement)
    with pytest.raises(BoggleError, match=message):
        prove_boards(**BEGUN, checkpoint=checkpoint)


def test_another_file_is_refused_and_left_alone(checkpoint):
    for content in b"cat\ndog\n", checkpoint.read_bytes()[:5000]:
        checkpoint.write_bytes(content)
        with pytest.raises(BoggleError, match=r"cannot use .* as a checkpoint"):
            prove_boards(**BEGUN, checkpoint=checkpoint)
        assert checkpoint.read_bytes() == content
    with pytest.raises(BoggleError, match=r"cannot use .* as a checkpoint"):
        prove_boards(**BEGUN, checkpoint=checkpoint / "inside")
