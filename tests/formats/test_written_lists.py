"""Lists of words as teachers and players write them."""

import json
import warnings

import pytest

from boggle import BoggleError, Lexicon, LimitError
from boggle.formats.words.player_list import entries_in

WORDS = ["cat", "dog", "eel", "hen"]


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "list").write_bytes(content if isinstance(content, bytes) else content.encode())
        with warnings.catch_warnings(record=True, action="always") as notes:
            words = list(Lexicon.from_file(tmp_path / "list"))
        return words, " ".join(str(note.message) for note in notes)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "1.cat\n2.dog\n3.eel\n4.hen",
        "1)cat\n2) dog\n(3)eel\n4.\then",
        "•cat\n•dog\n•eel\n•hen",
        "a) cat\nb) dog\nc) eel\nd) hen",
        "1. cat\t3. eel\n2. dog\t4. hen",
        "9.cat   10.dog   11.eel\n12.hen",
        "1 cat 3 eel\n2 dog 4 hen",
        "1,cat,,3,eel\n2,dog,,4,hen",
        '"1","cat","3","eel"\n"2","dog","4","hen"',
        "1. cat, 2. dog, 3. eel, 4. hen",
        "cat, dog, eel and hen",
        "cat, dog,\neel, and hen.\n",
    ],
)
def test_numbering_and_a_last_and_are_no_part_of_a_list(read, text):
    assert read(text) == (WORDS, "")


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Term 2 spelling\n\n1.cat 3.eel\n2.dog 4.hen", "Term 2 spelling"),
        ("1. cat\n2. dog\nHard ones\n3. eel\n4. hen", "Hard ones"),
        ("1 cat\n2 dog\nHard ones\n3 eel\n4 hen", "Hard ones"),
        ("- cat\n- dog\n\nExtra\n- eel\n- hen", "Extra"),
        ("1. cat 2. dog\nHard ones\n1. eel 2. hen", "Hard ones"),
        ("This week: cat, dog, eel or hen", "This week"),
    ],
)
def test_a_line_that_is_no_item_is_skipped_and_named(read, text, skipped):
    words, said = read(text)
    assert words == WORDS
    assert skipped in said


@pytest.mark.parametrize(
    "text",
    [
        "1. cat - a pet. 2. a fan of jazz\n2. dog - a pet\n3. eel - a fish\n4. hen - a bird",
        "cat, pet or beast\ndog, pet or cur\neel, fish or food\nhen, bird or fowl",
        "1,cat,6,noun\n2,dog,5,noun\n3,eel,6,noun\n4,hen,6,noun",
        "-ing\n-ed\ncat\ndog\neel\nhen",
        "cat\ndog\neel\nhen\n-ing\n-ed",
    ],
)
def test_what_only_looks_like_numbering_adds_no_word(read, text):
    assert read(text)[0] == WORDS


def test_json_may_be_eight_objects_deep(read):
    value = WORDS
    for _ in range(8):
        value = {"words": value}
    assert read(json.dumps(value))[0] == WORDS
    with pytest.raises(LimitError):
        read(json.dumps({"words": value}))


@pytest.mark.parametrize("text", ["ox\nhen\ngoat\n", "hen\r\nox\r\ngoat", "їжак\nкіт\nлис\n"])
def test_a_stray_nul_is_refused_wherever_it_is(read, text):
    for data in text.encode(), text.encode() + b"\n":
        for at in range(len(text) + 1):
            at = len(text[:at].encode())
            with pytest.raises(BoggleError, match="damaged"):
                read(data[:at] + b"\0" + data[at:])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("words", ["кіт лис", "ਘਰ ਦਿਨ ਪਾਣੀ", "上海 中国 学生", "나무 바다"])
def test_utf_16_needs_no_mark_in_any_alphabet(read, words, encoding):
    assert read((words.replace(" ", "\n") + "\n").encode(encoding)) == (words.split(), "")


@pytest.mark.parametrize("line", ["Name: Pat", "name: pat", "Team: Red Ants", "Date: 5 May"])
def test_a_line_of_a_form_is_one_entry(line):
    assert entries_in(f"{line}\ncat") == [line, "cat"]


@pytest.mark.parametrize("label", ["Pat: dog", "Pat: Dog,", "My words:", "3 letters:", "1:", "C:"])
def test_words_after_a_label_still_count(label):
    assert entries_in(f"{label} cat")[-1] == "cat"
