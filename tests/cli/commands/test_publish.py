import json
import re
from html.parser import HTMLParser

import pytest

import boggle
from boggle.formats.render.worksheet_html import LONGEST_TITLE
from boggle.game import Round, Settings

BOARD = "pers/latg/sine/ters"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "work"


@pytest.fixture
def data(cli, folder):
    def publish(*arguments, stdin=""):
        result = cli("publish", "data.json", *arguments, stdin=stdin)
        assert result.status == 0, result.stderr
        return json.loads((folder / "data.json").read_text("utf-8"))

    return publish


def words_of(puzzle, kind="words"):
    return [each["word"] for each in puzzle[kind]]


def test_the_usual_boards_are_a_pleasure(data):
    puzzles = data("-n", 12, "--seed", 1)["puzzles"]
    assert len({str(puzzle["board"]) for puzzle in puzzles}) == 12
    for puzzle in puzzles:
        words = words_of(puzzle)
        assert 30 <= len(words) <= 70
        assert max(map(len, words)) >= 7
        goal = boggle.Lexicon(words)
        for cell in [(row, col) for row in range(4) for col in range(4)]:
            assert boggle.solve(puzzle["board"], goal, through=cell).words


def test_a_range_of_words_gives_the_boards_of_roll(data, cli):
    order = "-n", 3, "--seed", 5, "--min-words", 200, "--family", "--avoid", "tea"
    boards = [boggle.Board(puzzle["board"]).compact for puzzle in data(*order)["puzzles"]]
    assert boards == cli("roll", *order).stdout.split()


def test_the_data_is_what_a_round_counts(data):
    written = data(
        "-f", "-", "--first-day", "2028-02-28", "--title", "Mine", stdin=f"{BOARD}\n" * 3
    )
    assert (written["title"], written["language"]) == ("Mine", "en")
    assert [p["date"] for p in written["puzzles"]] == ["2028-02-28", "2028-02-29", "2028-03-01"]
    puzzle, round_ = written["puzzles"][0], Round(BOARD, settings=Settings(goal="everyday"))
    round_.start()
    for kind in "extras", "words":
        for each in puzzle[kind]:
            answer = round_.player().enter(each["word"])
            assert (answer.points, answer.extra) == (each["points"], kind == "extras")
            assert list(map(tuple, each["cells"])) == round_.path(each["word"])
    assert round_.player().progress.is_complete


def test_hidden_words_are_not_listed(data):
    [puzzle] = data("-f", "-", stdin="sh/ti\n")["puzzles"]
    assert puzzle["date"] is None
    assert "shit" in boggle.solve("sh/ti")
    assert "this" in words_of(puzzle)
    assert "shit" not in words_of(puzzle) + words_of(puzzle, "extras")


def test_theme_words_are_in_the_goal_however_rare(data, folder):
    (folder / "week.txt").write_text("Zorbl\nsloe\nbecause\nfriend\n")
    order = "--contains-from", "week.txt", "--per-board", 1, "--contains", "blik", "--seed", 2
    goals = [words_of(puzzle) for puzzle in data("-n", 4, *order)["puzzles"]]
    assert all("blik" in goal for goal in goals)
    assert {"zorbl", "sloe", "because", "friend"} <= set().union(*goals)


def test_a_shape_keeps_its_holes(data):
    for puzzle in data("-n", 2, "--seed", 1, "--shape", ".xx./xxxx/xxxx/.xx.")["puzzles"]:
        assert [row.count(".") for row in puzzle["board"]] == [2, 0, 0, 2]


def test_words_that_allow_no_pleasant_board_still_give_puzzles(cli, folder):
    (folder / "few.txt").write_text("cat\ndog\n")
    result = cli("publish", "a.json", "-n", 2, "-d", "few.txt", "--contains", "cat", "--seed", 1)
    assert result.status == 0
    assert "as the dice fell" in result.stderr


def test_a_seed_gives_the_same_file_and_more_puzzles_keep_the_earlier(cli, data, folder):
    [seed] = re.findall(r"--seed (\d+)", cli("publish", "a.html", "-n", 2).stderr)
    assert cli("publish", "b.html", "-n", 2, "--seed", seed).stderr == ""
    assert (folder / "a.html").read_bytes() == (folder / "b.html").read_bytes()
    assert data("-n", 5, "--seed", 3)["puzzles"][:2] == data("-n", 2, "--seed", 3)["puzzles"]


def test_the_source_spoils_nothing_and_names_no_other_file(cli, folder):
    cli("publish", "a.html", "-f", "-", stdin=f"{BOARD}\n")
    source = (folder / "a.html").read_text("utf-8")
    assert [word for word in ("plastering", "integrals", "plaster") if word in source] == []
    assert "default-src 'none'" in source
    addresses = re.findall(r'url\("([^"]*)', source)

    class Links(HTMLParser):
        def handle_starttag(self, tag, attributes):
            addresses.extend(value for name, value in attributes if name in ("src", "href"))

    Links().feed(source)
    assert addresses
    assert [each for each in addresses if not each.startswith(("data:", "#"))] == []


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("\ufeffboard\r\nca/ts\r\n\r\n# my second\r\nst[th]/aei", ["ca/ts", "st[th]/aei"]),
        ("c?/ts\nqi/te\ncat/ser\n", ["c?/ts", "Qui/te", "cat/ser"]),
        ("pers\nlatg\nsine\nters\n", [BOARD]),
        ("pers\nlatg\nsine\nters\n\nca/ts\n\ncat\ns.r\nten", [BOARD, "ca/ts", "cat/s.r/ten"]),
        ("P,E,R,S\nL,A,T,G\nS,I,N,E\nT,E,R,S\n,,,\n" * 2, [BOARD, BOARD]),
        ("# Monday\nP E R S \nL A T G \nS I N E \nT E R S \n" * 2, [BOARD, BOARD]),
    ],
)
def test_boards_of_your_own_keep_their_order(data, text, boards):
    puzzles = data("-f", "-", stdin=text)["puzzles"]
    assert [boggle.Board(puzzle["board"]).compact for puzzle in puzzles] == boards


def test_a_title_that_reads_as_a_board_gets_a_note(cli):
    titled = cli("publish", "a.json", "-f", "-", stdin=f"Christmas\n\n{BOARD}\n")
    assert "line 1: read as a 3x3 board" in titled.stderr
    assert cli("publish", "a.json", "-f", "-", stdin=f"{BOARD}\n" * 2).stderr == ""


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("-f -", "ca/ts\nca/t5\n", "line 2"),
        ("-f -", "cat\nser\nten\n\nca/t5\n", "line 5"),
        ("-f -", "\n", "no board"),
        ("-f -", "ca/ts\nxx/xx\n", "puzzle 2"),
        ("-f - --family", "sh/ti\n", "hidden word"),
        ("-f - --count 3", "ca/ts\n", "--count"),
        ("-f - --min-words 3", "ca/ts\n", "--min-words"),
        ("-f a.html", "", "holds the boards"),
        ("--size 9", "", "8 rows"),
        ("--count 0", "", "--count"),
        ("--first-day 2027-02-30", "", "--first-day"),
        ("--first-day 9999-12-31 -n 2", "", "calendar"),
        ("--contains class --family", "", "--trust-theme"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_the_old_file(cli, folder, arguments, stdin, cause):
    old = '<meta name="generator" content="boggle publish">'
    (folder / "a.html").write_text(old)
    result = cli("publish", "a.html", *arguments.split(), stdin=stdin)
    assert result.status != 0
    assert cause in result.stderr
    assert [(each.name, each.read_text()) for each in folder.iterdir()] == [("a.html", old)]


@pytest.mark.parametrize(
    ("name", "text"),
    [("boards.txt", f"{BOARD}\n"), ("index.html", "<h1>Year 4</h1>"), ("a.json", '{"title": "x"}')],
)
def test_someone_elses_file_is_not_replaced(cli, folder, name, text):
    (folder / name).write_text(text)
    result = cli("publish", name, "-n", 1)
    assert (result.status != 0, "did not write" in result.stderr) == (True, True)
    assert (folder / name).read_text() == text


@pytest.mark.parametrize("name", ["a.html", "a.json"])
def test_an_empty_file_and_its_own_are_replaced(cli, folder, name):
    (folder / name).touch()
    for title in "😀" * LONGEST_TITLE, "Second":
        assert cli("publish", name, "-f", "-", "--title", title, stdin=BOARD).status == 0
    assert "Second" in (folder / name).read_text("utf-8")


@pytest.mark.parametrize(("name", "is_told"), [("week", True), ("a.pdf", True), ("A.HTM", False)])
def test_a_name_that_browsers_will_not_open_gets_a_note(cli, name, is_told):
    result = cli("publish", name, "-f", "-", stdin=BOARD)
    assert (result.status, "end its name in .html" in result.stderr) == (0, is_told)


def test_a_folder_that_is_not_there_is_named(cli):
    result = cli("publish", "nowhere/a.html")
    assert result.status != 0
    assert "cannot write nowhere/a.html" in result.stderr
