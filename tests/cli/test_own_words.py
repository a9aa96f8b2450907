"""`boggle words`, and what the user's own words do to the other commands."""

import json
import shlex
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from boggle._text.spelling import USUAL_SPELLING
from boggle.game.history.store import load_unfinished
from boggle.game.own_words import OwnLists
from boggle.game.single_game import SingleGame


@pytest.fixture
def own(cli):
    assert cli("words", "allow", "TSAC").status == cli("words", "ban", "cat").status == 0


@pytest.fixture
def allowed_file(tmp_path):
    folder = tmp_path / "data" / "config" / "words"
    folder.mkdir(parents=True)
    return folder / "en-allowed.txt"


def lists(cli, *arguments):
    shown = json.loads(cli("words", *arguments, "--format", "json").stdout)
    return shown["allowed"], shown["banned"]


def played(cli, *arguments, stdin=""):
    status, stdout, stderr = cli("play", *arguments, "--format", "json", stdin=stdin)
    assert status == 0, stderr
    return json.loads(stdout)


def found(result):
    return {each["word"] for each in result["human"]["words"]}


def test_a_word_is_on_one_list_at_most(cli):
    assert lists(cli) == ([], [])
    assert lists(cli, "allow", "Rizz,yeet", "rizz") == (["rizz", "yeet"], [])
    assert lists(cli, "ban", "yeet") == (["rizz"], ["yeet"])
    assert lists(cli, "forget", "RIZZ", "yeet") == ([], [])
    assert "rizz" in cli("words", "forget", "rizz").stderr


@pytest.mark.parametrize("arguments", ["allow", "allow cat don't", "ban " + "a" * 300, "add cat"])
def test_a_slip_changes_nothing(cli, arguments):
    assert cli("words", *arguments.split()).status == 2
    assert lists(cli) == ([], [])


def test_each_language_has_its_lists_and_its_spelling(cli):
    cli("config", "set", "language", "de")
    assert lists(cli, "ban", "Bär", "baer") == ([], ["bär"])
    assert "baer" not in cli("solve", "bä/rs", "--format", "words").stdout.split()
    assert lists(cli, "--language", "en") == ([], [])
    assert lists(cli, "forget", "BÄR") == ([], [])


@pytest.mark.parametrize("command", ["solve ca/ts", "rack cats"])
def test_they_apply_where_words_are_listed(cli, own, tmp_path, command):
    def listed(*more):
        return {"cat", "tsac"} & set(
            cli(*command.split(), "--format", "words", *more).stdout.split()
        )

    (tmp_path / "list.txt").write_text("cat")
    assert listed() == {"tsac"}
    assert listed("--no-config") == listed("-d", tmp_path / "list.txt") == {"cat"}
    assert listed("--add", "cat", "--exclude", "tsac") == {"cat"}


def test_they_apply_where_words_are_judged(cli, own):
    assert [cli("check", "ca/ts", word).status for word in ("tsac", "cat")] == [0, 1]
    ruling = json.loads(cli("referee", "ca/ts", "-", "--format", "json", stdin="tsac cat").stdout)
    assert [bool(each["reasons"]) for each in ruling["players"][0]["words"]] == [False, True]
    assert found(played(cli, "--board", "ca/ts", stdin="tsac cat")) == {"tsac"}


@pytest.mark.parametrize(
    "command",
    [
        "score",
        "roll --seed 1 --size 2 --min-words 5",
        "best --size 2 --seed 1 --budget 200",
        "prove --size 2 --at-least 16",
    ],
)
def test_they_never_touch_a_figure(cli, command):
    before = cli(*command.split(), stdin="ea/ts").stdout
    cli("words", "ban", "eat", "tea", "sea", "east", "seat")
    assert cli(*command.split(), stdin="ea/ts").stdout == before != ""


def test_they_never_touch_a_published_puzzle(cli, own, tmp_path):
    assert cli("publish", tmp_path / "data.json", "-f", "-", stdin="ca/ts\n").status == 0
    [puzzle] = json.loads((tmp_path / "data.json").read_text())["puzzles"]
    words = {each["word"] for each in puzzle["words"] + puzzle["extras"]}
    assert words & {"cat", "tsac"} == {"cat"}


@pytest.mark.parametrize("terms", ["--seed 3 --density high", "--seed 3 --family", "--daily"])
def test_they_never_change_the_board(cli, terms):
    before = played(cli, "--size", 3, *terms.split())
    cli("words", "ban", *cli("solve", before["board"], "--format", "words").stdout.split())
    after = played(cli, "--size", 3, *terms.split())
    assert (after["board"], after["maximum"]) == (before["board"], 0)


def test_a_share_command_has_the_senders_words_and_not_the_friends(cli, own):
    cli("words", "allow", "elsewhere", "zzyzx")
    first = played(cli, "--board", "ca/ts", stdin="tsac cat act")
    assert "zzyzx" not in first["share_command"]
    cli("words", "ban", "tsac", "act")
    cli("words", "allow", "cat")
    assert played(cli, *shlex.split(first["share_command"])[2:], stdin="tsac cat act") == first


def test_own_words_apply_on_a_board_with_bonuses(cli, own):
    arguments = "--board", "ca/ts", "--rules", "ruzzle", "--bonus", "0,0=dw"
    result = played(cli, *arguments, stdin="tsac")
    assert [each["word"] for each in result["human"]["words"]] == ["tsac"]
    assert "--add tsac" in result["share_command"]


@pytest.mark.parametrize("again", ["--resume", "--daily --seconds 0"])
def test_a_resumed_round_keeps_the_words_that_it_began_with(cli, monkeypatch, again):
    board = played(cli, "--daily")["board"]
    kept, banned, *_ = cli("solve", board, "--format", "words").stdout.split()
    cli("words", "ban", banned)
    with monkeypatch.context() as patch:  # Ctrl-C, before the round is over
        patch.setattr(SingleGame, "finish", Mock(side_effect=KeyboardInterrupt))
        cli("play", "--daily", "--seconds", 0, stdin=kept)
    assert load_unfinished()
    cli("words", "ban", kept)
    cli("words", "forget", banned)
    assert found(played(cli, *again.split(), stdin=banned)) == {kept}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_people_save_it_is_read_and_keeps_its_comments(cli, allowed_file, encoding):
    text = "# Für uns\n\n1. Rizz, TSAC  # slang\n- yeet \nice-cream\nzzz"
    allowed_file.write_text(text, encoding, newline="\r\n")
    assert "ice-cream" in cli("check", "ca/ts", "tsac").stderr
    cli("words", "forget", "rizz")
    assert lists(cli, "allow", "meep")[0] == ["meep", "tsac", "yeet", "zzz"]
    lines = allowed_file.read_text("utf-8").split("\n")
    assert lines == ["# Für uns", "", "TSAC # slang", "- yeet ", "ice-cream", "zzz", "meep", ""]


def test_a_list_that_cannot_be_read_is_named_and_left_alone(cli, allowed_file):
    allowed_file.write_bytes(b"%PDF-1.4")
    for command in "solve ca/ts", "words allow cat":
        status, _, stderr = cli(*command.split())
        assert (status, str(allowed_file) in stderr) == (2, True)
    assert allowed_file.read_bytes() == b"%PDF-1.4"


def test_many_writers_at_once_lose_nothing(tmp_path):
    def allow(word):
        OwnLists(tmp_path, "en", USUAL_SPELLING).allow([word])
        return word in OwnLists(tmp_path, "en", USUAL_SPELLING).in_force().allowed

    words = tuple(letter * 3 for letter in "abcdefghijklmnop")
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(allow, words))
    assert OwnLists(tmp_path, "en", USUAL_SPELLING).in_force().allowed == words
