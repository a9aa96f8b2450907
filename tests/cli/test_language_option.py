"""`--language` on every command that takes words, and `boggle languages`."""

import json
import shlex

import pytest
from shared_files import shared_path

from boggle.cli.main import program

BOARD = "mas/ess/bär"


def json_of(cli, *arguments, **options):
    result = cli(*arguments, "--format", "json", **options)
    assert (result.status, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.fixture
def french_list(tmp_path):
    path = tmp_path / "mots.txt"
    path.write_text("mère\nélève\nforêt\nles\ntard\ndéjà\nbébé\nvélo\nfée\n", "utf-8")
    return path


def test_every_command_with_words_takes_a_language():
    commands = [program.get_command(None, name) for name in program.list_commands(None)]
    flags = [{flag for option in command.params for flag in option.opts} for command in commands]
    with_words = [each for each in flags if "-d" in each]
    assert with_words
    assert all({"--language", "--keep-accents", "--affixes"} <= each for each in with_words)


def test_the_list_of_languages(cli):
    listed = {each["code"]: each for each in json_of(cli, "languages")["languages"]}
    assert set(listed) == {"de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru"}
    assert listed.pop("it") == {
        "code": "it",
        "name": "Italian",
        "word_count": None,
        "bundled": False,
    }
    assert all(each["bundled"] and each["word_count"] > 200_000 for each in listed.values())
    assert all(text in cli("languages").stdout for text in ("Deutsch", "Enzenberger", "CC0"))


def test_an_unknown_code_lists_the_known_ones(cli):
    status, _, message = cli("solve", "ca/ts", "--language", "sv")
    assert status == 2
    assert "de (German)" in message


@pytest.mark.parametrize(
    ("board", "name", "code", "words"),
    [
        ("año/cmi", "spanish", "es", "amo año cañi mio"),
        ("bar/uel/tro", "german", "de", "baer bar oel tuer"),
    ],
)
def test_the_shared_cases(cli, board, name, code, words):
    path = shared_path(f"cases/{name}.txt")
    result = cli("solve", board, "-d", path, "--language", code, "--format", "words")
    assert result.stdout.split() == words.split()


@pytest.mark.parametrize(
    ("arguments", "stdin"),
    [
        (f"solve {BOARD}", ""),
        (f"solve {BOARD} --paths", ""),
        (f"solve {BOARD} --common --sort alpha", ""),
        (f"check {BOARD} BAER", ""),
        (f"referee {BOARD} -", "baer"),
        (f"play --board {BOARD} --solo", "baer"),
        ("wordbrain ba/re b4", ""),
    ],
)
def test_people_see_true_spellings_and_programs_get_both(cli, arguments, stdin):
    arguments = [*arguments.split(), "--language", "de"]
    assert "Bär" in cli(*arguments, stdin=stdin).stdout
    as_text = json.dumps(json_of(cli, *arguments, stdin=stdin), ensure_ascii=False)
    assert '"word": "baer", "spellings": ["Bär"]' in as_text


def test_a_rack(cli):
    assert "BÄR 10" in cli("rack", "bär", "--language", "de").stdout
    assert cli("rack", "müzl", "--language=de", "--add=Müzl", "--top=1").stdout == "MÜZL 14\n"
    [play] = json_of(cli, "rack", "bär", "--language", "de", "--all-tiles")["words"]
    assert (play["word"], play["spellings"]) == ("bär", ["Bär"])
    assert "Spanish tiles have no k" in cli("rack", "kilo", "--language", "es").stderr
    assert "BÄR 10" in cli("rack", "--language", "de", stdin="bär\n\nn\n").stdout


def test_roll_score_and_solve_agree(cli):
    options = "--language", "es", "--rules", "letters"
    boards = cli("roll", "-n", 20, "--seed", 1, "--contains", "CAÑÓN", *options).stdout
    board, score, count = cli("score", *options, stdin=boards).stdout.splitlines()[-1].split()
    solved = json_of(cli, "solve", board, *options)
    assert (solved["score"], solved["word_count"]) == (int(score), int(count))
    assert "cañon" in [word["word"] for word in solved["words"]]


def test_best_and_prove_agree(cli):
    options = "--size", 2, "--language", "de", "--common"
    best = json.loads(cli("best", *options, "--budget=20000", "--seed=1", "--format=json").stdout)
    assert json_of(cli, "prove", *options)["boards"][0]["score"] == best["boards"][0]["score"]


def test_a_worksheet_has_true_spellings(cli):
    sheet = cli("roll", "--language=de", "--contains=Bären", "--seed=1", "--format=html").stdout
    assert "Bär" in sheet.replace("Bären", "")


def test_a_round_is_shared_and_resumed_in_its_language(cli):
    options = "--language", "Deutsch", "--keep-accents", "--solo"
    played = json_of(cli, "play", "--board", "bä/rs", *options, stdin="BÄR")
    assert [word["word"] for word in played["human"]["words"]] == ["bär"]
    _, *arguments = shlex.split(played["share_command"])
    assert "de" in arguments
    again = json_of(cli, *arguments, stdin="bär")
    assert (again["human"], again["maximum"]) == (played["human"], played["maximum"])


def test_dice_of_a_language_without_its_words_get_a_note(cli):
    assert "--language fr" in cli("roll", "--dice", "french").stderr
    assert "--language de" in cli("play", "--dice", "german-big", "--format", "json").stderr
    assert cli("roll", "--dice", "classic").stderr == ""
    assert cli("roll", "--dice", "french", "--language", "de").stderr == ""


def test_a_file_of_dice_keeps_a_name_that_a_set_has_since_taken(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "german").write_text("x\n")
    assert cli("roll", "--dice", "german", "--size", 2)[1:] == ("xx/xx\n", "")
    assert "xx" not in cli("roll", "--language", "de", "--seed", 1).stdout


@pytest.mark.parametrize("command", ["roll", "play"])
def test_family_boards_of_an_unknown_language_get_a_note(cli, french_list, command):
    arguments = command, "-d", french_list, "--family", "--seed", 1
    assert cli(*arguments).stderr.count("only the English") == 1
    assert "only the English" not in cli(*arguments, "--language", "fr").stderr


def test_a_language_settles_the_accents(cli, french_list):
    assert "--fold-accents" in cli("solve", "me/er", "-d", french_list).stderr
    result = cli("solve", "me/er", "-d", french_list, "--language", "fr", "--format", "words")
    assert result == (0, "mere\n", "")
    assert cli("solve", "me/er", "--keep-accents", "--fold-accents").status == 2


def test_latin_look_alikes_on_a_russian_board_get_a_note(cli, tmp_path):
    (tmp_path / "words.txt").write_text("кот\n", "utf-8")
    options = "-d", tmp_path / "words.txt", "--language", "ru"
    assert "Latin o" in cli("solve", "кo/т.", *options).stderr
    assert cli("solve", "ко/т.", *options).stderr == ""


def test_the_statistics_show_true_spellings(cli):
    cli("play", "--board", BOARD, "--language", "de", stdin="baer")
    assert "Bär (4)" in cli("stats").stdout
    assert json_of(cli, "stats")["longest_words"] == [
        {"word": "baer", "spellings": ["Bär"], "length": 4}
    ]


def test_people_get_the_order_of_their_alphabet_and_programs_that_of_code_points(cli):
    arguments = "solve", "łu/zp", "--language", "pl", "--common", "--add", "zup", "--sort", "alpha"
    for_people, for_programs = cli(*arguments).stdout, cli(*arguments, "--format", "words").stdout
    assert for_people.index("łup") < for_people.index("zup")
    assert for_programs.index("łup") > for_programs.index("zup")
