import html
import os
import re
import shutil
import subprocess
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from printing import CHROMIUM, print_to_pdf

from boggle import Board, Lexicon, cells_for_word, solve
from boggle.generate.worksheets import targets_for
from boggle.language import ENGLISH

WEEK = ["answer", "because", "enough", "friend", "island", "people", "school", "zorblax"]
THEME = "--contains-from week.txt --seed 1"
needs_printer = pytest.mark.skipif(
    not (os.environ.get("CI") or (CHROMIUM and shutil.which("pdftotext"))),
    reason="Chromium or Poppler's pdftotext is not installed",
)


@pytest.fixture(autouse=True)
def week(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("week.txt").write_text("\n".join(WEEK))


@pytest.fixture
def roll(cli):
    def run(flags, *more):
        status, stdout, stderr = cli("roll", *flags.split(), *more)
        assert status == 0, stderr
        return stdout

    return run


def sections(page, kind):
    return re.findall(rf'(?s)<section class="{kind}.*?</section>', page)


def board_in(section):
    table = re.search(r'(?s)<table class="board".*?</table>', section)[0]
    rows = re.findall("<tr>(.*?)</tr>", table)
    return Board([[face or "." for face in re.findall("<td[^>]*>(.*?)</td>", row)] for row in rows])


def rows_of(key):
    rows = re.findall("<dt>(.+?)</dt> <dd.*?>(.*?)</dd>", key)
    return {label: words.split(", ") for label, words in rows}


def test_each_sheet_has_its_board_and_its_key(roll):
    flags = f"{THEME} -n 8 --size 6 --per-board 2"
    boards = list(map(Board, roll(flags).split()))
    page = roll(flags, "--format", "html")
    sheets, keys = sections(page, "sheet"), sections(page, "key")
    assert page.index(keys[0]) > page.index(sheets[-1])
    assert list(map(board_in, sheets)) == list(map(board_in, keys)) == boards
    assert "zorblax" in page
    assert any(ENGLISH.hidden_words.intersection(solve(board).words) for board in boards)
    for board, sheet, key in zip(boards, sheets, keys, strict=True):
        (first, theme), *rows = rows_of(key).items()
        assert (first, theme) == ("Theme", [w for w in WEEK if cells_for_word(board, w)])
        assert not any(word in sheet for word in theme)
        everyday = (
            set(solve(board, Lexicon.default().common()).words) - ENGLISH.hidden_words - {*theme}
        )
        assert [w for _, words in rows for w in words] == sorted(sorted(everyday), key=len)
        assert all(label == f"{len(w)} letters" for label, words in rows for w in words)


def test_the_file_stands_alone_and_a_title_stays_text(roll):
    title = '</title><script src="x">&amp; Été'
    page = roll("--format html --seed 1 --title", title)
    assert page.count(html.escape(title)) == 3
    assert not re.search(r"<(script|link|img)|url\(|@import|https?:", page)


def test_a_sheet_speaks_its_language_and_says_who_translated_it(roll):
    Path("ru.txt").write_text("ёлка\nкол\nлак\n", "utf-8")
    flags = "--language ru -d ru.txt --contains ёлка --seed 1 --format html"
    page = roll(flags)
    text = html.unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", page))
    assert '<html lang="ru">' in page
    assert not re.search("[A-Za-z]", text)
    assert rows_of(sections(page, "key")[0])["Тема"] == ["ёлка"]
    assert "нейросетью" in text
    assert "Вместо Ё" in text
    assert "Вместо Ё" not in roll(flags, "--keep-accents")


def test_another_language_has_all_its_words_in_the_key(roll):
    Path("ru.txt").write_text("кот\nток\nрот\nорт\n", "utf-8")
    Path("theme.txt").write_bytes("Крот\n".encode("utf-16"))
    page = roll("-d ru.txt --contains-from theme.txt --size 2 --format html")
    assert rows_of(page) == {"Theme": ["Крот"], "3 letters": ["кот", "орт", "рот", "ток"]}


def test_the_theme_is_read_like_any_word_list(cli):
    Path("week.csv").write_text("No,Word,Meaning\n1,Café,a place\n2,don't,do not\n3,hen,a bird\n")
    flags = "--contains-from", "week.csv", "--fold-accents", "--format", "html"
    _, page, stderr = cli("roll", *flags)
    assert rows_of(page)["Theme"] == ["Café", "hen"]
    assert "don't" in stderr


def test_theme_words_keep_their_capitals(cli):
    flags = "--contains-from", "-", "--contains", "May", "--size", "6", "--format", "html"
    page = cli("roll", *flags, stdin="1. Wednesday\n2. Egypt\n3. because\n").stdout
    assert rows_of(page)["Theme"] == ["because", "Egypt", "May", "Wednesday"]
    assert re.findall(r"<b>(\w)</b>", page) == ["b", "E", "M", "W"]


@pytest.mark.parametrize(("code", "word", "first"), [("fr", "école", "é"), ("de", "Äpfel", "A")])
def test_the_first_box_has_its_accent_if_the_word_has_a_box_for_each_letter(cli, code, word, first):
    page = cli("roll", "--language", code, "--contains", word, "--format", "html").stdout
    assert re.findall(r"<b>(\w)</b>", page) == [first]


def test_a_short_theme_word_is_in_the_key(cli):
    _, page, stderr = cli("roll", "--contains-from", "-", "--format", "html", stdin="go\nup\n")
    assert rows_of(page)["Theme"] == ["go", "up"]
    assert "'go' and 'up', too short to score" in stderr


def test_targets_rise_and_can_be_reached():
    assert [targets_for(n) for n in (0, 1, 5, 48, 900)] == [
        [],
        [1],
        [1, 2, 3],
        [3, 6, 12],
        [5, 10, 20],
    ]
    assert all(targets_for(n)[-1] <= n for n in range(1, 100))


def test_a_poor_sheet_gets_a_note(cli):
    assert "--common --min-words" in cli("roll", "--size", "1x3", "--format", "html").stderr


def test_svg_is_the_same_board(roll):
    picture = ElementTree.fromstring(roll("--seed 1 --format svg"))
    assert "".join(picture.itertext()).split() == list("NESYVTTSCEEKRIUJ")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (THEME, r"'answer', .* 'zorblax' on one 4x4 board: try --size \d or --per-board \d"),
        (f"{THEME} --size 2x3 --per-board 1", "fit 'because' and 'zorblax' on a 2x3 board"),
        (f"{THEME} --per-board 9", "has 8 words"),
        ("--contains-from nothing.txt", "does not exist"),
        ("--contains class --family", "'class'.* --trust-theme"),
        ("--per-board 2", "--contains-from"),
        ("--trust-theme", "--family"),
        ("--title Hello", "--format html"),
        ("--format svg -n 2", "one board"),
        ("--format html -n 0", "1 to 1,000 sheets"),
        ("--format html --size 21", "at most 20"),
        ("--format html --title " + "x" * 101, "shorten"),
    ],
)
def test_refusals(cli, flags, message):
    status, stdout, stderr = cli("roll", *flags.split())
    assert (status, stdout) == (2, "")
    assert re.search(message, stderr)


@needs_printer
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_prints_on_one_page(roll, tmp_path, paper):
    html_of = f"{THEME} --format html --title"
    files = [
        roll(html_of, "Week <b>12</b>", "--size", side, "--per-board", (side - 1) // 2, "-n", 2)
        for side in range(3, 9)
    ]
    for count in 36, 84:  # the fullest sheet that has boxes, and one with too many words for them
        Path("week.txt").write_text(
            " ".join(map("".join, [*product("jkxz", "bfvwy", "jkxzv")][:count]))
        )
        files.append(roll(html_of, "Wide Words " * 9, "--size", 14, "--min-length", 9))
    assert ['class="blanks"' in file for file in files[-2:]] == [True, False]
    # One document, as Chromium is slow to start.
    head = files[0].partition("<body>")[0]
    bodies = (re.search("(?s)<body>(.*)</body>", file)[1] for file in files)
    joined = "".join(f'<div style="break-before: page">{body}</div>' for body in bodies)
    pdf = print_to_pdf(head + joined, paper, tmp_path)
    pages = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")

    def kind_of(page):
        if not re.search("Name|How to play|I found", page):
            return "k" if re.search("Key to sheet|Not listed", page) else "?"
        is_whole = re.fullmatch(r"(?s).*Sheet \d.*Name.*How to play.*words in all\.\s*", page)
        return "S" if is_whole and "Answers" not in page else "?"

    assert re.fullmatch("(SSk+){6}(Sk+){2}", "".join(map(kind_of, pages.split("\f")[:-1])))
    assert pages.startswith("Week <b>12</b>")


@needs_printer
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_keys_that_run_over_a_page_overprint_nothing_and_name_their_sheet(roll, tmp_path, paper):
    Path("week.txt").write_text("\n".join([*WEEK[:7], "thought", "Wednesday", "Egypt"]))
    file = roll("--contains-from week.txt --count 6 --size 8 --seed 3 --format html")
    pdf = print_to_pdf(file, paper, tmp_path)
    text = ElementTree.fromstring(subprocess.check_output(["pdftotext", "-bbox", pdf, "-"]))
    pages = text.findall(".//{*}page")
    assert len(pages) > 6 + 6
    for page in pages:
        low, high = (
            np.array([[word.get(axis + end) for axis in "xy"] for word in page], float)
            for end in ("Min", "Max")
        )
        shared = np.minimum(high, high[:, None]) - np.maximum(low, low[:, None])  # in points
        assert not np.triu((shared > 2).all(axis=2), 1).any()
    for page in pages[6:]:
        words = " ".join(word.text for word in page)
        assert re.match(r"(Answers: Find the words )?Key to sheet \d", words)
