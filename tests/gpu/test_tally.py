"""The tally kernel and its host, against the CPU."""

import gc
import random
import warnings
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
import workloads
from hypothesis import given, settings
from hypothesis import strategies as st
from imports import modules_imported

from boggle import (
    RULES,
    Board,
    BoardError,
    BoggleNote,
    Lexicon,
    LimitError,
    Rules,
    batch,
    reference,
    score_boards,
    tally_boards,
)
from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle.board import STANDARD_TILES

pytestmark = pytest.mark.kernel

SHAPES = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (4, 8), (3, 11), (6, 6), (8, 8)]
SHAPES += [shape for n in (2, 32, 33, 64) for shape in ((1, n), (n, 1))]
LETTERS = [*"abcdefghijklmnopqrstuvwxyz", *map(chr, range(0x4E00, 0x4EB0))]
TILE_SETS = {
    "two letters": ["a", "b", "."],
    "a to z": STANDARD_TILES,
    "both kinds of q": ["q", "u", "qu", "a", "."],
    "long tiles": ["a", "b", "ab", "ba", "aba", "qu", "u", "."],
    "accents": ["a", "z", "é", "ñ", "x", "x\u0301", "qu"],
    "200 letters": [*LETTERS[:200], "qu"],
}
SOME_RULES = [*(RULES[name] for name in ("standard", "big", "super-big", "word-hunt"))]
SOME_RULES += [Rules({1: 10_000_000}, per_extra_letter=10_000_000), Rules({1: 0, 3: 7})]
SOME_RULES += [Rules({2: 1}, min_length=33)]


def left_over_by_device(grids, words=None, rules=RULES["standard"], tiles=STANDARD_TILES, **more):
    """Checks the device's tallies. Returns how many boards fell to the CPU."""
    words = Lexicon.default() if words is None else words
    on_device, on_cpu = (
        Scorer(words, rules, tuple(tiles), grids.shape[1:], SearchOptions(device=name, **more))
        for name in ("opencl", "cpu")
    )
    found, expected = on_device.tally(grids), on_cpu.tally(grids)
    assert found.table.tolist() == expected.table.tolist()
    assert found.refusals == expected.refusals
    return found.left_over


def wander(grid, tiles, rng):
    """What a random path spells."""
    rows, cols = grid.shape
    path = [(rng.randrange(rows), rng.randrange(cols))]
    for _ in range(rng.randrange(70 if 1 in grid.shape else 4 if len(tiles) < 9 else 9)):
        row, col = path[-1]
        near = {(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
        if fresh := sorted((r, c) for r, c in near - {*path} if 0 <= r < rows and 0 <= c < cols):
            path.append(rng.choice(fresh))
    return "".join(tiles[grid[cell]] for cell in path).replace(".", "") or "a"


@pytest.fixture(params=[1, 5, 32, 256])
def group_size(request, runtime):
    size = min(request.param, runtime.limits.most_threads)
    runtime.limits = runtime.limits._replace(thread_multiple=size, most_threads=size)
    return size


@pytest.mark.parametrize("tiles", TILE_SETS.values(), ids=TILE_SETS)
@settings(max_examples=15)
@given(st.sampled_from(SHAPES), st.sampled_from(SOME_RULES), st.booleans(), st.integers(0, 2**32))
def test_generated_boards(group_size, tiles, shape, rules, diagonals, seed):
    rng = random.Random(seed)
    grids = np.random.default_rng(seed).integers(len(tiles), size=(3, *shape), dtype=np.uint8)
    words = [wander(grid, tiles, rng) for grid in grids for _ in range(15)]
    words += [word[:-1] or word for word in words[:5]]  # these may split a tile
    if seed % 2:  # with the whole alphabet, the rarer letters take two edges
        words += [tile for tile in [*tiles, *LETTERS[:26]] if tile != "."]
    assert left_over_by_device(grids, Lexicon(words), rules, tiles, diagonals=diagonals) == 0


def test_rolled_dense_and_repetitive_boards(group_size, launches):
    for grids in (
        workloads.rolled(4, 100),
        workloads.rolled(8, 4),
        workloads.dense(5, 10),
        workloads.degenerate(5)[::5],
    ):
        assert left_over_by_device(grids) == 0
    assert {launch.threads for launch in launches} == {group_size}


def test_a_word_that_ends_in_qu_counts_once(runtime):
    board, words = Board("a,qu,./[q],u,."), Lexicon(["aqu", "qu"])
    scores, counts = tally_boards([board], words, rules="2:1,3:5", device="opencl")
    assert (scores[0], counts[0]) == (6, 2)


@pytest.mark.parametrize("side", [5, 8])
def test_a_crowded_stack_does_not_overflow(runtime, group_size, side):
    """Long words of two letters make deep paths with many forks, on the least stack there is."""
    runtime.limits = runtime.limits._replace(local_bytes={5: 1800, 8: 4400}[side])
    tiles, rng = "ab", random.Random(side)
    grids = np.random.default_rng(side).integers(2, size=(3, side, side), dtype=np.uint8)
    words = Lexicon("".join(rng.choices(tiles, k=length)) for length in range(3, 7))
    assert left_over_by_device(grids, words, tiles=tiles) == 0
    row = np.zeros((1, 1, side**2), np.uint8)  # here a path can use every cell
    assert left_over_by_device(row, Lexicon(["a" * side**2])) == 0


def test_a_board_that_overflows_the_set_goes_to_the_cpu(runtime, group_size):
    from boggle._core.gpu.rooms import plan_rooms

    runtime.limits = runtime.limits._replace(local_bytes=2400)
    most_words = plan_rooms(runtime.limits, 16)[-1].most_words
    row = np.arange(16, dtype=np.uint8).reshape(1, 4, 4)
    board = Board.from_array(row[0])
    paths = sorted({wander(row[0], STANDARD_TILES, random.Random(n)) for n in range(2000)})
    for count, left_over in (most_words, 0), (most_words + 1, 1):
        words, rules = Lexicon(paths[:count]), Rules({1: 1})
        assert len(reference.solve(board, words, rules=rules).words) == count
        assert left_over_by_device(row, words, rules) == left_over
    mixed = np.concatenate([workloads.rolled(4, 3), workloads.dense(4, 3), workloads.rolled(4, 3)])
    assert 3 <= left_over_by_device(mixed) < 9


def test_a_device_without_room_leaves_everything(runtime):
    limits = runtime.limits
    for runtime.limits in limits._replace(local_bytes=100), limits._replace(trie_bytes=1000):
        assert left_over_by_device(workloads.rolled(4, 3)) == 3


def test_a_board_of_too_many_paths_keeps_the_cpus_budget(runtime):
    grids = np.stack([np.ones((5, 5), np.uint8), np.zeros((5, 5), np.uint8)])
    words = Lexicon(["a" * 12 + "b", "a" * 10, "bbb"])
    assert left_over_by_device(grids, words) == left_over_by_device(grids, words, max_steps=1) == 1
    with pytest.raises(LimitError, match=r"boards\[1\]"):
        score_boards(grids, words, max_steps=1, device="opencl")


@pytest.mark.parametrize("count", [0, 1, 4, 5, 8, 9, 23])
def test_batches_are_cut_to_fit(runtime, launches, count):
    runtime.limits = runtime.limits._replace(buffer_bytes=4 * 16)
    assert left_over_by_device(workloads.rolled(4, 23)[:count]) == 0
    assert [launch.groups for launch in launches] == [4] * (count // 4) + [count % 4][: count % 4]


@pytest.mark.parametrize("moves_a_second", [1e6, 2e7])
def test_launches_are_sized_by_their_time(runtime, launches, monkeypatch, moves_a_second):
    """On a device of this speed, a launch of the worst boards would take about a quarter second."""
    from boggle._core.gpu.rooms import plan_rooms
    from boggle._core.gpu.runtime import Lane
    from boggle._core.gpu.tallies import TALLY

    def seconds(lane):
        return lane.result().view(TALLY)["moves"].sum() / moves_a_second

    monkeypatch.setattr(Lane, "seconds", seconds)
    assert left_over_by_device(workloads.rolled(4, 2000)) == 0
    most_moves = plan_rooms(runtime.limits, 16)[0].most_moves
    assert launches[2].groups * most_moves / moves_a_second == pytest.approx(0.25, rel=0.05)


def test_a_dense_batch_starts_in_the_room_that_it_needs(runtime, launches):
    dense, rolled = workloads.dense(5, 12), workloads.rolled(5, 12)
    assert left_over_by_device(dense) == 0
    assert sum(launch.groups for launch in launches) == 12
    launches.clear()
    assert left_over_by_device(np.concatenate([dense[:2], rolled])) == 0
    assert [launch.groups for launch in launches] == [14, 2]
    assert launches[0].threads < launches[1].threads


def test_what_the_device_cannot_take_gives_the_cpus_result_and_a_note(runtime):
    plain = ["ca/ts", "th,e/r,s"]
    others = ["c?/ts", "[a/o]c/ts", "[re-]a/ds", "[underst]a/nd", "tears" * 13 + "/"]
    for boards in [*plain, *others], others:
        with pytest.warns(BoggleNote, match=f"the CPU scored 5 of {len(boards)} boards") as notes:
            assert np.array_equal(tally_boards(boards, device="opencl"), tally_boards(boards))
        assert notes[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        boards = [*plain, *others[:2]]
        assert np.array_equal(score_boards(boards, device="opencl"), score_boards(boards))


def test_letter_values_go_to_the_cpu(runtime):
    rules = Rules({3: 1}, letter_values={"e": 2, "t": 3})
    assert left_over_by_device(workloads.rolled(4, 3), rules=rules) == 3


def test_a_tile_whose_code_is_over_a_byte_goes_to_the_cpu(runtime):
    tiles = [*STANDARD_TILES, *(a + b for a in "abcdefghijkl" for b in LETTERS[:26])]
    grids = np.array([[[tiles.index(each), 19]] for each in ("ca", "ki", "la")], np.uint16)
    assert left_over_by_device(grids, tiles=tiles) == 2


def test_no_words(runtime):
    assert left_over_by_device(workloads.rolled(4, 2), Lexicon([])) == 0


def test_a_bad_tile_is_refused(runtime):
    boards = workloads.rolled(2, 5)
    boards[3, 1, 0] = 255
    with pytest.raises(BoardError, match=r"boards\[3, 1, 0\] is 255"):
        score_boards(boards, device="opencl")
    with pytest.raises(ValueError, match="no tile number 28"):
        left_over_by_device(np.full((1, 2, 2), 28, np.uint8))


def test_the_trie_goes_over_once_and_leaves_with_its_lexicon(runtime, launches):
    words = Lexicon(["cat", "cats"])
    for rules in "standard", "big":
        score_boards(["ca/ts", "cat/sxx"], words, rules=rules, device="opencl")
    assert len(launches) == 4
    assert len({id(launch.before[0]) for launch in launches}) == 1
    copies = vars(runtime)["_tries"]
    key = id(words)
    assert key in copies
    del words
    gc.collect()
    assert key not in copies


def test_threads_share_the_device(runtime, monkeypatch):
    monkeypatch.setattr(batch, "DEVICE_CELLS", 100)
    boards = workloads.rolled(4, 300)
    assert np.array_equal(tally_boards(boards, device="opencl", workers=4), tally_boards(boards))


def test_an_executors_workers_use_their_own_devices(runtime):
    boards, words = workloads.rolled(4, 50), Lexicon(["tea", "ten", "the", "toe"])
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        found = score_boards(boards, words, executor=pool, device="opencl")
        with pytest.raises(ValueError, match="no device opencl:99"):
            score_boards(boards, words, executor=pool, device="opencl:99")
    assert found.tolist() == score_boards(boards, words).tolist()
    assert found.any()


def test_the_command(cli, runtime, launches):
    lines = cli("roll", "--count", 50, "--seed", 1).stdout + "th,e/r,s\nno board!\nc?/ts\n"
    on_cpu = cli("score", stdin=lines)
    assert not launches
    assert cli("score", "--device", "opencl", stdin=lines) == on_cpu
    assert sum(launch.groups for launch in launches) == 51 + 3  # the ? is turned away by each room
    status, stdout, stderr = cli("score", "--device", "opencl", stdin="c?/ts\n")
    assert (status, stdout) == (0, on_cpu.stdout.splitlines(keepends=True)[-1])
    assert stderr.startswith("note: the CPU scored 1 of 1 board, ")


def test_the_cpu_needs_no_opencl():
    modules = modules_imported("boggle.cli.main", "best", "--size", "2", "--budget", "10")
    assert not {"pyopencl", "boggle._core.gpu.host"} & modules
