"""Saved settings: `boggle config`, and what they do to the other commands."""

import json
import shlex
import shutil
import subprocess

import pytest
from imports import modules_imported
from shared_files import shared_path
from systems import posix_only
from terminals import BOGGLE

from boggle.cli.config.keys import COMMANDS, options_of
from boggle.cli.main import program


@pytest.fixture
def file(tmp_path):
    folder = tmp_path / "data" / "config"
    folder.mkdir(parents=True)
    return folder / "config.toml"


@pytest.fixture
def save(cli):
    def save(settings):
        for setting in settings.split():
            assert cli("config", "set", *setting.split("=", 1)).status == 0

    return save


def saved(cli):
    return json.loads(cli("config", "--format", "json").stdout)["settings"]


def played(cli, *arguments, stdin=""):
    status, stdout, stderr = cli("play", *arguments, "--format", "json", stdin=stdin)
    assert status == 0, stderr
    return json.loads(stdout)


def test_a_setting_is_a_default_for_its_command_alone(cli, save):
    usual, large = (cli("roll", "--seed", 1, "--size", size).stdout for size in (4, 5))
    save("play.size=6 roll.size=5")
    assert saved(cli) == {"play.size": 6, "roll.size": 5}
    assert cli("roll", "--seed", 1).stdout == large
    assert cli("roll", "--seed", 1, "--size", 4).stdout == usual
    assert cli("roll", "--seed", 1, "--no-config").stdout == usual
    assert cli("--no-config", "roll", "--seed", 1).stdout == usual
    assert cli("config", "unset", "roll.size").status == 0
    assert cli("roll", "--seed", 1).stdout == usual


def test_the_language_is_for_every_command_that_takes_it(cli, save):
    save("language=German check.language=en")
    assert "baer" in cli("solve", "bä/rs", "--format", "words").stdout.split()
    assert "baer" not in cli("solve", "ba/er", "--format", "words", "--language", "en").stdout
    assert cli("check", "ca/ts", "cats").status == 0
    assert cli("pegs", "--side", 4).status == 0


def test_showing_names_the_file_and_makes_none(cli, tmp_path, monkeypatch):
    assert str(tmp_path / "data" / "config" / "config.toml") in cli("config").stdout
    monkeypatch.setenv("BOGGLE_CONFIG_DIR", str(tmp_path / "other"))
    assert str(tmp_path / "other" / "config.toml") in cli("config").stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_switch_has_a_flag_that_turns_it_off(name):
    command = program.get_command(None, name)
    flags = {flag for parameter in command.params for flag in parameter.opts}
    for key in (key for key, option in options_of(command).items() if option.is_flag):
        assert (f"--{key[3:]}" if key.startswith("no-") else f"--no-{key}") in flags


# What is saved, a command line, and the flags that the settings still add to it.
@pytest.mark.parametrize(
    ("settings", "typed", "added"),
    [
        ("solo=true", "play --seed 1", "--solo"),
        ("solo=yes level=hard", "play --seed 1", "--solo"),
        ("solo=true level=hard", "play --seed 1 --no-solo", "--level hard"),
        ("solo=false", "play --seed 1", ""),
        ("solo=true", "play --seed 1 --level easy", ""),
        ("level=easy", "play --seed 1 --solo", ""),
        ("daily=true date=2026-01-01", "play --seed 1", ""),
        ("daily=true size=5", "play --board ca/ts", ""),
        ("density=high shape=xxx/x.x/xxx", "play --board ca/ts", ""),
        ("seed=1 density=low board=ca/ts", "play --daily --date 2026-01-01", ""),
        ("daily=true", "play --date 2026-01-01", "--daily"),
        ("family=true", "play --board fu/ck", ""),
        ("resume=true", "play --seed 1", ""),
        ("value=z=9 rules=ruzzle", "play --seed 1 --rules big", ""),
        ("no-diagonals=true", "solve ca/ts", "--no-diagonals"),
        ("no-diagonals=true", "solve ca/ts --diagonals", ""),
        ("paths=true", "solve ca/ts --format words", ""),
        ("format=words", "solve ca/ts --paths", ""),
        ("size=3", "solve ca/ts", ""),
        ("size=1x4", "solve cats", "--size 1x4"),
        ("keep-accents=true", "solve ca/ts --fold-accents", ""),
        ("fold-accents=true", "solve ca/ts --keep-accents", ""),
        ("exclude=cat,act", "solve ca/ts --add CAT", "--exclude act"),
        ("encoding=latin-1 affixes=true", "solve ca/ts", ""),
        ("size=5", "roll --seed 1 --dice classic", ""),
        ("dice=classic", "roll --seed 1 --size 5", ""),
        ("dice=classic", "roll --seed 1 --size 4", "--dice classic"),
        ("shape=xxx/x.x/xxx", "roll --seed 1 --size 4", ""),
        ("size=5", "roll --seed 1 --shape xxx/x.x/xxx", ""),
        ("density=high", "roll --seed 1 --max-words 90", ""),
        ("min-words=200", "roll --seed 1 --max-words 90", ""),
        ("max-score=10", "roll --seed 1 --min-score 90", ""),
        ("family=true trust-theme=true per-board=2", "roll --seed 1 --no-family", ""),
        ("format=html title=Hi", "roll --seed 1 --format text", ""),
        ("count=3", "roll --seed 1 --format svg", ""),
        ("format=svg", "roll --seed 1 -n 2", ""),
        ("avoid=rat", "roll --seed 1 --contains rat", ""),
        ("summary=true", "score --by-word", ""),
        ("by-word=true", "score --summary", ""),
        ("pattern=c..", "rack cat --start s", ""),
        ("end=s", "rack", ""),
        ("end=s", "rack cat", "--end s"),
        ("end=s", "rack cat --pattern c..", ""),
        ("gui=true steps=true", "pegs --side 4 --format json", ""),
        ("gui=true", "pegs --side 4 --count-solutions", ""),
        ("format=json", "pegs --side 4 --steps", ""),
        ("side=5 start=14", "pegs --side 4", ""),
    ],
)
def test_a_flag_wins_any_clash(cli, save, settings, typed, added):
    name, stdin = typed.split()[0], "ca/ts"
    typed = typed.split() + ["--format", "json"] * (name == "play")
    expected = cli(*typed, *added.split(), stdin=stdin)
    save(" ".join(f"{name}.{setting}" for setting in settings.split()))
    assert cli(*typed, stdin=stdin) == expected
    assert expected.status == 0


@pytest.mark.parametrize(
    ("settings", "typed", "added"),
    [
        ("file=boards.txt", "", "-f boards.txt"),
        ("file=boards.txt count=2 seed=1", "", "-f boards.txt"),
        ("file=boards.txt", "--title Mine --contains cat", "-f boards.txt"),
        ("file=boards.txt seed=1", "-n 1", "--seed 1"),
        ("file=boards.txt count=1", "--seed 1", "-n 1"),
        ("file=boards.txt count=1 seed=1", "--size 3", "-n 1 --seed 1"),
        ("shape=xxx/x.x/xxx count=2 min-words=500 common=true", "-f boards.txt", ""),
        (
            "size=5 contains-from=theme.txt per-board=9",
            "-f boards.txt",
            "--contains-from theme.txt",
        ),
        ("family=true trust-theme=true", "-f boards.txt --no-family", ""),
    ],
)
def test_publish_takes_boards_from_where_the_flags_say(
    cli, save, tmp_path, monkeypatch, settings, typed, added
):
    def published(flags):
        result = cli("publish", "data.json", *flags.split())
        assert result.status == 0, result.stderr
        return (tmp_path / "data.json").read_text()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "boards.txt").write_text("ca/ts\nsh/ti\n")
    (tmp_path / "theme.txt").write_text("tsac\n")
    expected = published(f"{typed} {added}")
    save(" ".join(f"publish.{setting}" for setting in settings.split()))
    assert published(typed) == expected


def test_two_flags_still_clash(cli, save):
    save("play.solo=true")
    assert cli("play", "--solo", "--level", "hard").status == 2


def test_a_setting_that_must_wait_is_told_of(cli, save):
    save("play.solo=true")
    assert "play.level" in cli("config", "set", "play.level", "hard").stderr


def test_a_share_command_is_the_same_round_whatever_is_saved(cli, save, file):
    save("play.size=3 play.seconds=30 play.level=hard")
    first = played(cli, "--seed", 1)
    file.unlink()
    save("language=de play.solo=true play.rules=big play.goal=everyday play.daily=true")
    assert played(cli, *shlex.split(first["share_command"])[2:]) == first


def test_a_round_of_release_1_1_resumes_whatever_is_saved(cli, save, file):
    def resumed():
        shutil.copyfile(shared_path("released/1.1.0/history.sqlite3"), history)
        return played(cli, "--resume")

    history = file.parents[1] / "history.sqlite3"
    expected = resumed()
    save("language=de play.seconds=30 play.rules=big play.size=5 play.daily=true")
    cli("words", "ban", "noise", "--language", "en")
    assert resumed() == expected


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("size = 5", "size"),
        ("language = 'klingon'", "language"),
        ("language = de", "language = de"),
        ("language = “de”", "straight quotes"),
        ("[rol]\nsize = 5", "rol.size"),
        ("[roll]\nsizes = 5", "roll.sizes"),
        ("[roll]\nsize = 'huge'", "roll.size"),
        ("[roll]\nsize = [4, 5]", "roll.size"),
        ("[roll]\ncount = true", "roll.count"),
        ("[roll]\ncount = 1.5", "roll.count"),
        ("[roll]\nfamily = 7", "roll.family"),
        ("[roll]\nrules = 'mine'", "roll.rules"),
        ("[roll]\ndice = 'mine'", "roll.dice"),
        ("[roll]\nshape = '?'", "roll.shape"),
        ("[roll]\nadd = ['a1']", "roll.add"),
        ("[roll]\nlayout = 'odd'", "roll.layout"),
        ("[roll]\nencoding = 'odd'", "roll.encoding"),
        ("[roll]\ndictionary = 'gone.txt'", "roll.dictionary"),
        ("[roll]\nmin_words = 1\nmin-words = 2", "roll.min-words"),
        ("[roll.size]\nrows = 4", "roll.size"),
    ],
)
def test_a_wrong_key_or_value_gets_one_line(cli, file, text, named):
    file.write_text(text, "utf-8")
    for command in "roll", "config":
        status, stdout, stderr = cli(command)
        assert (status, stdout, stderr.count("\n")) == (2, "", 1)
        assert str(file) in stderr
        assert named in stderr
    assert cli("roll", "--no-config").status == cli("roll", "--help").status == 0


def test_what_is_wrong_is_not_saved_and_can_be_unset(cli, file):
    for wrong in "play.sise 5", "play.size huge", "size 5", "play.size 4 5", "play.size":
        assert cli("config", "set", *wrong.split()).status == 2
    assert cli("config", "unset", "play.sise").status == 2
    assert not file.exists()
    file.write_text("size = 5\n[play]\nsise = 5\n")
    assert cli("config", "unset", "size").status == cli("config", "unset", "play.sise").status == 0
    assert saved(cli) == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_as_people_save_it_is_read_and_keeps_its_comments(
    cli, save, file, encoding, line_end
):
    text = "# Für mich\n[Roll]\n# many\nMin_Words = 9  # at least\nsize = '5'\nseed = 1"
    file.write_text(text, encoding, newline=line_end)
    save("roll.min-words=20 roll.count=2 language=en")
    assert cli("config", "unset", "roll.seed").status == 0
    assert saved(cli) == {"language": "en", "roll.min-words": 20, "roll.size": "5", "roll.count": 2}
    for comment in "# Für mich", "# many", "20  # at least":
        assert (comment + line_end).encode() in file.read_bytes()


def test_a_comment_stays_with_its_table(save, file):
    file.write_text("# evenings\n[play]\nsize = 5\n\n# for school\n[roll]\nsize = 4\n")
    save("language=en play.level=hard")
    assert "# evenings\n[play]" in file.read_text()
    assert '"hard"\n\n# for school\n[roll]' in file.read_text()


def test_a_saved_file_is_found_from_any_folder(cli, save, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here.txt").write_text("cat")
    file.with_name("beside.txt").write_text("act")
    file.write_text("rack.dictionary = 'beside.txt'")
    save("solve.dictionary=here.txt")
    monkeypatch.chdir(tmp_path.parent)
    assert cli("solve", "ca/ts", "--format", "words").stdout == "cat\n"
    assert cli("rack", "cat", "--format", "words").stdout == "act\n"


@posix_only("links that anyone may make")
def test_a_linked_file_stays_linked(save, file, tmp_path):
    (tmp_path / "dotfile").write_text("")
    file.symlink_to(tmp_path / "dotfile")
    save("play.size=5")
    assert "size = 5" in (tmp_path / "dotfile").read_text()


def test_commands_at_once_lose_nothing(cli):
    names, words = ["play", "roll", "serve"], ["aaa", "bbb", "ccc"]
    commands = [["config", "set", f"{name}.size", "5"] for name in names]
    commands += [["words", "allow", word] for word in words]
    running = [subprocess.Popen([*BOGGLE, *command]) for command in commands]
    assert [process.wait() for process in running] == [0] * 6
    assert saved(cli) == {f"{name}.size": 5 for name in names}
    assert json.loads(cli("words", "--format", "json").stdout)["allowed"] == words


def test_only_what_is_used_is_imported(save):
    slow = {"tomllib", "tomlkit", "filelock", "charset_normalizer"}
    assert not slow & modules_imported("boggle.cli.main", "solve", "ca/ts")
    save("solve.top=1")
    assert not {"tomlkit", "filelock"} & modules_imported("boggle.cli.main", "solve", "ca/ts")
