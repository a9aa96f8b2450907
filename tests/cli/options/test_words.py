import shlex

import click
import pytest

from boggle.cli.options.words import WordSource, note_missing_accents, word_list_options
from boggle.cli.process import exits
from boggle.lexicon import Lexicon


@click.command(cls=exits.Command)
@word_list_options
@click.option("--again", is_flag=True)
def list_words(word_source, again):
    click.echo(shlex.join(word_source.arguments()) if again else " ".join(word_source.load()))


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pets").write_text("cat\ndog\n")
    (tmp_path / "french").write_bytes("mère père\nParis Lyon\n".encode("cp850"))
    return lambda line, **options: cli(
        *shlex.split(line), entry=lambda: exits.run(list_words, "words"), **options
    )


def test_lists_may_be_repeated_and_piped(run):
    assert run("-d pets --dictionary - -d -", stdin="EEL") == (0, "cat dog eel\n", "")


def test_words_are_added_and_excluded(run):
    outcome = run("-d pets --add Qi --add 'eel, ox' --exclude CAT --exclude ox,absent")
    assert outcome == (0, "dog eel qi\n", "")


def test_every_option_reaches_the_reader_and_can_be_given_again(run):
    line = "-d french --add Été --encoding cp850 --layout 2 --fold-accents --skip-proper-nouns"
    assert run(line) == (0, "ete pere\n", "")
    assert shlex.split(run(f"{line} --again").stdout) == shlex.split(line)


def test_without_a_list_the_words_are_the_bundled_ones():
    assert WordSource().load() is Lexicon.default()
    assert WordSource(("a",), add=("qi",)).with_file("b").arguments() == ["-d", "b", "--add", "qi"]


def test_an_option_with_no_list_to_act_on_is_noted(run):
    assert "only to a word list given with -d" in run("--encoding cp850").stderr


def test_what_is_skipped_is_one_line_on_standard_error(run):
    status, stdout, stderr = run("-d -", stdin="cat\ncat's\nx-ray\n")
    assert (status, stdout) == (0, "cat\n")
    assert stderr.startswith("warning: standard input: skipped 2 entries")
    assert stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-d pets -d absent", "absent does not exist"),
        ("-d french -d absent", "absent does not exist"),
        ("-d .", ". is a folder"),
        ("-d ''", "name is empty"),
        ("-d -", "standard input has no usable word"),
        ("-d pets --encoding klingon", "no text encoding"),
        ("-d pets --layout 0", "the layout must be"),
        ("-d pets --add x-ray", "cannot add 'x-ray'"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, line, cause):
    status, stdout, stderr = run(line)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert cause in stderr


@pytest.mark.parametrize(
    ("words", "tiles", "noted"),
    [
        (["mère", "mer"], "meer", True),
        (["mère", "mer"], "mèer", False),
        (["café", *(letter * 20 for letter in "abcdefghijklmnopqrstuvwxyz")], "cafe", False),
        (["їжак", "край"], "крак", False),
    ],
)
def test_accents_that_the_board_lacks_are_noted(capsys, words, tiles, noted):
    note_missing_accents(Lexicon(words), tiles)
    assert ("--fold-accents" in capsys.readouterr().err) == noted


def test_a_note_on_capitals_names_the_flag(cli):
    assert "--skip-proper-nouns" in cli("solve", "ca/ts", "-d", "-", stdin="Cat\nact\n").stderr
