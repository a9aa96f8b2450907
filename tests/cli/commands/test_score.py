import bz2
import gzip
import io
import json
import lzma
import re
import subprocess
import sys

import numpy as np
import pytest

from boggle import solve, tally_boards
from boggle.formats import line_stream
from boggle.generate import roll_array

TWO_LINES = "ca/ts\t9\t9\nQui/te\t6\t4\n"


def test_any_form_of_line_in_any_mix_of_sizes(cli):
    lines = [
        "ca/ts",
        "PERSLATGSINETERS",
        "th,e,r/in,g,a/s,.,n",
        "a\tt\te\ts",
        '["ét", "et"]',
        "qite",
    ]
    solutions = map(solve, lines)
    rows = [f"{each.board.compact}\t{each.score}\t{len(each.words)}\n" for each in solutions]
    status, stdout, stderr = cli("score", stdin="\n".join(lines))
    assert (status, stdout) == (0, "".join(rows))
    assert re.fullmatch("note: .*é.*--fold-accents.*\n", stderr)


@pytest.mark.parametrize("workers", [1, 3])
def test_many_blocks_keep_their_order_and_line_numbers(cli, workers):
    lines = cli("roll", "-n", 20_000, "--seed", 1).stdout.splitlines()
    tallies = zip(lines, *tally_boards(roll_array(20_000, seed=1)), strict=True)
    expected = "".join(f"{line}\t{score}\t{words}\n" for line, score, words in tallies)
    lines.insert(19_000, "abc")
    status, stdout, stderr = cli("score", "--workers", workers, stdin="\r\n".join(lines))
    assert (status, stdout) == (2, expected)
    assert stderr.startswith("error: line 19001: 3 tiles make no square")


def test_bad_lines_are_reported_and_the_rest_scored(cli):
    status, stdout, stderr = cli("score", stdin=b"ca/ts\n\n  \nab/c\n\x1b]0;\n\xffa/bc\nqite")
    assert (status, stdout) == (2, TWO_LINES)
    assert [line[:13] for line in stderr.splitlines()] == [f"error: line {n}" for n in (4, 5, 6)]
    assert "\x1b" not in stderr


def test_a_board_that_runs_out_of_steps_is_a_bad_line(cli):
    large = cli("roll", "--size", 30, "--seed", 1).stdout
    text = f"{large}ca/ts\n{large}qite\n"
    status, stdout, stderr = cli("score", "--max-steps", 500, stdin=text)
    assert (status, stdout) == (2, TWO_LINES)
    assert [line[:13] for line in stderr.splitlines()] == ["error: line 1", "error: line 3"]
    assert cli("score", "--max-steps", 500, "--summary", stdin=text).stdout.startswith("2 boards")


def test_a_note_names_its_line_and_is_no_error(cli):
    status, _, stderr = cli("score", stdin="ca/ts\ning,ers/ers,ing\n")
    assert (status, stderr[:13]) == (0, "note: line 2:")


@pytest.mark.parametrize(
    "data",
    [
        *(packer.compress(b"cats\nqite\n") for packer in (gzip, bz2, lzma)),
        *("cats\r\nqite\r\n".encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be")),
        b"cats\rqite\r",
    ],
    ids=["gzip", "bz2", "xz", "bom", "utf-16", "utf-16-be", "cr"],
)
def test_packed_and_encoded_files(cli, tmp_path, data):
    (tmp_path / "boards").write_bytes(data)
    assert cli("score", tmp_path / "boards") == cli("score", stdin=data) == (0, TWO_LINES, "")


def test_csv_and_jsonl(cli):
    heading = "board,score,word_count\n"
    assert cli("score", "--format", "csv", stdin="cats").stdout == heading + "ca/ts,9,9\n"
    assert cli("score", "--format", "csv").stdout == heading
    line = json.loads(cli("score", "--format", "jsonl", stdin="qite").stdout)
    assert line == {"board": [["qu", "i"], ["t", "e"]], "score": 6, "word_count": 4}


def test_the_options_reach_the_scores(cli):
    flags = ["--size", "1x4", "--rules", "word-hunt", "--min-length", "4", "--add", "tqat"]
    assert cli("score", *flags, stdin="tqat").stdout == "t[q]at/\t400\t1\n"


def test_the_summary_agrees_with_numpy(cli):
    text = cli("roll", "-n", 9000, "--seed", 2).stdout
    summary = json.loads(cli("score", "--summary", "--format", "jsonl", stdin=text).stdout)
    scores, word_counts = tally_boards(roll_array(9000, seed=2))
    for name, values in ("score", scores), ("word_count", word_counts):
        assert summary[name]["mean"] == pytest.approx(values.mean())
        assert (summary[name]["min"], summary[name]["max"]) == (values.min(), values.max())
        for percent in 1, 50, 99:
            expected = np.percentile(values, percent, method="inverted_cdf")
            assert summary[name][f"p{percent}"] == expected
    bars = summary["histogram"]
    assert sum(bar["board_count"] for bar in bars) == summary["board_count"] == 9000
    for bar in bars:
        assert bar["board_count"] == ((bar["min"] <= scores) & (scores <= bar["max"])).sum()


def test_the_summary_of_nothing(cli):
    assert cli("score", "--summary") == (0, "0 boards\n", "")
    assert cli("score", "--summary", "--format", "csv").stdout.endswith("count,0,0\n")


@pytest.mark.parametrize(
    ("arguments", "data", "message"),
    [
        (["missing.txt"], b"", "does not exist"),
        (["."], b"", "is a folder"),
        (["-d", "-"], b"", "cannot both"),
        ([], bytes(range(256)) * 9, "binary"),
        ([], b"PK\3\4", "zip"),
        ([], gzip.compress(b"cats\n" * 99)[:-9], "damaged"),
        ([], b"a" * 300_000, "a line of over"),
    ],
    ids=range(7),
)
def test_bad_input_is_one_line(cli, monkeypatch, arguments, data, message):
    monkeypatch.setattr(line_stream, "MAX_TEXT_LENGTH", 200_000)
    status, stdout, stderr = cli("score", *arguments, stdin=data)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert message in stderr


def test_a_pipe_gets_each_answer_before_it_sends_the_next_board():
    command = [sys.executable, "-m", "boggle", "score", "--workers", "2"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as process:
        for line, answer in zip(["cats", "qite"], TWO_LINES.splitlines(True), strict=True):
            print(line, file=process.stdin)
            assert process.stdout.readline() == answer
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("lines", "is_grid"),
    [("P E R S\nL A T G\nS I N E\nT E Qu S\n", True), ("pers\nlatg\nsine\n", False)],
)
def test_the_rows_of_one_board_get_a_note(cli, lines, is_grid):
    status, stdout, stderr = cli("score", stdin=lines)
    assert (status, stdout.count("\n")) == (0, lines.count("\n"))
    assert ("each line is a board" in stderr) == is_grid


@pytest.mark.parametrize("header", ["board", "Boards:", '"board","note"'])
def test_comments_a_header_and_empty_rows_are_skipped(cli, header):
    text = f"# Friday 4/5\n\n{header}\nca/ts\n#more\n,,\n# the next\nqite\n"
    status, stdout, stderr = cli("score", stdin=text)
    assert (status, stdout) == (0, TWO_LINES)
    assert re.fullmatch(f"note: .*header {header!r}.*\n", stderr)


def test_a_board_that_starts_with_a_hole_is_no_comment(cli):
    status, stdout, stderr = cli("score", stdin="#cat\n### cat dog\n#a/b\nboard\n")
    assert (status, stdout.split()[::3]) == (2, [".c/at", ".../cat/dog"])
    assert [line[:13] for line in stderr.splitlines()] == ["error: line 3", "error: line 4"]


def test_a_look_alike_letter_is_pointed_out_once(cli):
    status, _, stderr = cli("score", stdin=("c\u0430/ts\n" + "ca/ts\n" * 20_000) * 2)
    assert (status, stderr.count("\n")) == (0, 1)
    assert "has a board's \u0430" in stderr


def test_advice_for_a_line_names_the_flag(cli):
    assert "--size 2x3" in cli("score", stdin="abcdef").stderr


@pytest.mark.parametrize("data", [lzma.compress(b"cats\nqite\n"), "cats\nqite\n".encode("utf-16")])
def test_a_pipe_whose_writes_are_short(monkeypatch, data):
    class Trickle(io.BytesIO):
        def read1(self, size):
            return self.read(1)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Trickle(data)))
    assert "".join(line_stream.read_blocks("-", 100)) == "cats\nqite\n"


def test_a_gzip_pipe_gets_each_answer_when_it_pauses():
    command = [sys.executable, "-m", "boggle", "score"]
    with (
        subprocess.Popen(command, stdin=-1, stdout=-1) as process,
        gzip.open(process.stdin, "wb") as packed,
    ):
        for line, answer in zip([b"cats\n", b"qite\n"], TWO_LINES.splitlines(True), strict=True):
            packed.write(line)
            packed.flush()
            assert process.stdout.readline().decode() == answer
    assert process.returncode == 0


@pytest.mark.parametrize(("lines", "status"), [("cats\n", 0), ("cats\nabc/de\n", 2)])
def test_a_closed_pipe_keeps_the_status_of_the_lines_read(lines, status):
    command = [sys.executable, "-m", "boggle", "score"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as process:
        process.stdout.close()
        print(lines, end="", file=process.stdin, flush=True)
        assert process.wait(60) == status  # though the input is still open
        assert process.stderr.read().count("\n") == bool(status)


def test_every_board_gets_the_bonuses_and_values(cli):
    marks = "--rules", "ruzzle", "--bonus", "0,0=tw", "--value", "t=9"
    boards = ["ca/ts", "th,e/r,s"]
    solved = [json.loads(cli("solve", each, *marks, "--format", "json").stdout) for each in boards]
    scored = cli("score", *marks, stdin="\n".join(boards)).stdout.splitlines()
    assert [int(line.split("\t")[1]) for line in scored] == [each["score"] for each in solved]
    assert scored != cli("score", *marks[:2], stdin="\n".join(boards)).stdout.splitlines()
    assert cli("score", *marks[2:], stdin="cats\n")[:2] == (2, "")
