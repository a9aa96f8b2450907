"""Files of boards, without the command line."""

import pytest

from boggle import BoggleNote, Lexicon, Rules
from boggle._core.values import SearchOptions
from boggle._parallel.workers import Workers
from boggle._streaming.board_lines import LineReading
from boggle._streaming.tally import run_on_file, tally_file
from boggle._text.spelling import Spelling

WORDS = Lexicon(["cat", "cats"])


def test_a_file_gives_its_tallies_and_the_lines_that_are_bad(tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text("board\nca/ts\nabc\nca/tx\n")
    with pytest.warns(BoggleNote, match="header"):
        [(block, table)] = tally_file(str(path), LineReading(), WORDS, SearchOptions(), Workers())
    assert (block.line_numbers.tolist(), table.tolist()) == ([2, 4], [[2, 2], [1, 1]])
    assert [remark.line for remark in block.remarks] == [3]


@pytest.mark.parametrize("workers", [1, 2])
def test_any_task_gets_each_result_beside_its_block(tmp_path, workers):
    def count_boards(lexicon, chunk, poll):
        return sum(len(group.grids) for group in chunk)

    path = tmp_path / "boards.txt"
    path.write_text("ca/ts\n" * 30_000)
    arguments = str(path), LineReading(), WORDS, Workers(workers), 1 << 16
    blocks, counts = zip(*run_on_file(count_boards, *arguments), strict=True)
    assert len(blocks) > 1
    assert counts == tuple(len(block.line_numbers) for block in blocks)
    assert sum(counts) == blocks[-1].line_numbers[-1] == 30_000


def test_boards_of_many_wild_tiles_come_a_few_at_a_time(tmp_path):
    (tmp_path / "boards").write_text("??/?t\nca/t.\n" * 100 + "c3/t.\n")
    reading = LineReading(None, Spelling(), Rules({3: 1}))
    path, words = str(tmp_path / "boards"), Lexicon(["cat", "dot"])
    blocks, tables = zip(*tally_file(path, reading, words, SearchOptions(), Workers()), strict=True)
    assert len(tables[0]) < 100
    assert [count for table in tables for _, count in table] == [2, 1] * 100
    assert [line for block in blocks for line, *_ in block.remarks] == [201]
