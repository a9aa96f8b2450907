"""Word lists as people save them: each gives the clean list's words, or says why not."""

import bz2
import gzip
import json
import lzma
import random
import re
import tracemalloc
import unicodedata
import warnings
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoggleError, BoggleNote, BoggleWarning, Lexicon, LimitError, WordListError
from boggle._text.letters import is_word, normalize
from boggle.formats import files
from boggle.formats.words import entries as word_entries
from boggle.formats.words import lines as word_lines
from boggle.formats.words import reader as word_list

WORDS = ["cat", "dog", "eel", "qi"]
PLAIN = "cat\ndog\neel\nqi\n"
# Enough words to fill several chunks.
MANY = sorted(set(re.findall(".{9}", "".join(random.Random(1).choices("abcdefgh", k=630_000)))))
gzipped = partial(gzip.compress, mtime=0)  # or a test's name would change with the time


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads a file of the given content, and gives its words and its notes."""
    path = tmp_path_factory.mktemp("lists") / "list"

    def read(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            words = list(Lexicon.from_file(path, **options))
        assert all(str(note.message).startswith(str(path)) for note in caught)
        labels = {BoggleNote: "note", BoggleWarning: "warning"}
        return words, "\n".join(f"{labels[note.category]}: {note.message}" for note in caught)

    return read


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        "qi\neel\ncat\ndog\ncat",
        "CAT\r\nDOG\r\nEEL\r\nQI\r\n",
        "Cat\rDog\rEel\rQi\r",
        "\n\n  cat \n\n\tdog\xa0\n\neel\t\n\nqi\n\n\x1a",
        "# Pets, mostly\n\ncat # purrs\n#bird\n  # and\ndog\neel\nqi",
        "cat dog\teel   qi",
        "cat, dog, eel, qi\n",
        '"cat","dog","eel","qi"',
        '"cat"\n"dog"\n"eel"\n"qi"\n',
        "cat;;\ndog;;\n;;\neel;;\nqi;;\n",
        ",cat\n,dog\n,eel\n,qi\n",
        "c\xadat\ndog\u200b\n\ufeffeel\nqi",
        "cat,5\ndog,4\neel,3\nqi,11\n",
        "cat;0,5\ndog;1,25\neel;3\nqi;1,1\n",
        'cat,"1,200"\ndog,"4,000"\neel,1e-05\nqi,\n',
        "cat\t5\ndog\t4\neel\t3\nqi\t11\n",
        "cat: 5\ndog: 4\neel: 3\nqi: 11\n",
        "cat 1,200\ndog 4,000\neel 3\nqi 11\n",
        "1,cat,5\n2,dog,4\n3,eel,3\n4,qi,11\n",
        "542388 QI\n  1200 CAT\n    77 DOG\n     3 EEL\n",
        "1. cat\n2. dog\n3. eel\n4. qi\n",
        "- cat\n- dog\n- eel\n- qi\n",
        json.dumps(WORDS),
        f"```json\n{json.dumps(WORDS)}\n```\n",
        f"// My pets\n/* all\nof them */ {json.dumps(WORDS)}",
        json.dumps(WORDS, indent=2).replace("\n", "\r\n"),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps(dict.fromkeys(WORDS, "a thing")),
        json.dumps([[word, 3] for word in WORDS]),
        json.dumps([{"part": "noun", "word": word} for word in WORDS]),
        gzipped(PLAIN.encode()),
        gzipped(b"cat\ndog\n") + gzipped(b"eel\nqi\n"),
        lzma.compress(PLAIN.encode("utf-16")),
        bz2.compress(json.dumps(WORDS).encode()),
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        PLAIN.encode("utf-32"),
    ],
    ids=lambda content: ascii(content[:24]),
)
def test_ordinary_lists_read_as_the_clean_one_without_a_word_said(read, content):
    assert read(content) == (WORDS, "")


@pytest.mark.parametrize("line", ["ice cream", "Spelling words:"])
def test_a_short_list_with_one_line_of_several_words_is_told_how_to_skip_it(read, line):
    assert f"to skip lines such as {line!r}, layout='lines'" in read(f"{line}\n{PLAIN}")[1]
    assert read(f"{line}\n{PLAIN}", layout="lines")[0] == WORDS


def test_a_numbered_phrase_is_said_to_be_skipped_and_not_to_be_read(read):
    words, said = read("1. cat\n2. dog\n3. ice cream\n4. eel\n5. qi\n")
    assert words == WORDS
    assert "skipped 1 entry" in said
    assert "read only" not in said


EVERY_FIELD = "use layout='first-field'"  # the advice, when every field is read as a word
FIRST_FIELD = "read only the first field"


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("cat dog\neel qi\n", EVERY_FIELD),
        ("cat dog\teel\nqi\n", EVERY_FIELD),
        ("cat\tdog\neel\tqi\n", EVERY_FIELD),
        ("cat,dog,\neel,qi\n", EVERY_FIELD),
        ("cat dog\n\neel\n\nqi cat\n", EVERY_FIELD),
        ("cat dog\ncat dog\neel qi\neel qi\n", EVERY_FIELD),
        ("cat\ta pet\ndog\tman's friend\neel\tfish\nqi\tlife force\n", FIRST_FIELD),
        ("cat\tKatze\ndog\tHund\neel\tAal\nqi\tQi\n", FIRST_FIELD),
        ('cat\t"puss\ndog\t"hound", or cur\neel\ta fish\nqi\tlife force\n', FIRST_FIELD),
        (
            "CAT to hoist [v]\nDOG to follow, closely [v]\nEEL a fish [n -S]\nQI force [n]",
            FIRST_FIELD,
        ),
        ("CAT small, furry pet\nDOG big, loyal pet\nEEL long, thin fish\nQI force", FIRST_FIELD),
        ("cat a small pet\ndog a loyal pet\neel a fish\nqi the force of life", FIRST_FIELD),
        ("cat - pet\ndog - pet\neel - fish\nqi - force", FIRST_FIELD),
        ("cat: small pet\ndog: loyal pet\neel: fish\nqi: force", FIRST_FIELD),
        ("cat noun\ndog noun\neel noun\nqi noun", FIRST_FIELD),
        ("cat,noun\ndog,verb\neel,noun\nqi,noun", FIRST_FIELD),
        ('cat,"a pet,\nfurry"\ndog,a pet\neel,a fish\nqi,life force', FIRST_FIELD),
        ("word,count\ncat,5\ndog,4\neel,3\nqi,11\n", "skipped the header 'word,count'"),
        ("Parola;Frequenza\ncat;5\ndog;4\neel;3\nqi;11\n", "header 'Parola;Frequenza'"),
        ("#,word\n1,cat\n2,dog\n3,eel\n4,qi\n", "header '#,word'"),
        ("count word\n5 cat\n4 dog\n3 eel\n11 qi\n", "header 'count word'"),
        ("part,word\nnoun,cat\nverb,dog\nnoun,eel\nnoun,qi\n", "read only field 2"),
        ("word\tmeaning\ncat\ta pet\ndog\ta pet\neel\ta fish\nqi\tforce", "skipped the header"),
        ("sep=;\nword;n\ncat;5\ndog;4\neel;3\nqi;11\n", "skipped the header"),
        ("Pets,\nword,n\ncat,5\ndog,4\neel,3\nqi,11\n", "header 'Pets / word,n'"),
        ("Word\n" + PLAIN, "skipped the header 'Word'"),
        ("My own words\n\n" + PLAIN, "skipped the title 'My own words'"),
        ("Animals\n\n" + PLAIN, "skipped the title 'Animals'"),
        ("my own words\n\ncat dog\neel qi", "skipped the title 'my own words'"),
        ("Pet names\nEdition 2\n\n\n" + PLAIN, "title 'Pet names / Edition 2'"),
        (
            "Pet Words (2019).\r\n\r\nCAT\ta pet\r\nDOG\ta pet\r\nEEL\tfish\r\nQI\tforce",
            "the title",
        ),
        ("Pet names\n\nCAT a pet\nDOG a pet\nEEL a fish\nQI the force", "title 'Pet names'"),
        ("Pet names\nCAT a pet\nDOG a pet\nEEL a fish\nQI the force", "header 'Pet names'"),
        ("Pet names;\n;\nword;n\ncat;5\ndog;4\neel;3\nqi;11\n;\n", "title 'Pet names'"),
        ("cat\n\ndog\neel\nqi\n", "kept 'cat' as a word; if it is a title"),
        (json.dumps({"name": "pets", "words": WORDS}), "read what is under 'words'"),
        (json.dumps({"2": ["qi"], "3": WORDS[:3]}), "initials or lengths"),
        (json.dumps({word: ["pet"] for word in WORDS}), "read the object's keys"),
        ("Cat\ndog\nEEL\nqi\n", "skip_proper_nouns=True drops them"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_choice_between_readings_is_told(read, content, note):
    words, notes = read(content)
    assert words == WORDS
    assert note in notes
    assert "warning" not in notes


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("word,5\ncat,4\n", ["cat", "word"]),
        ("word\ta unit of a language\ncat\ta pet\n", ["cat", "word"]),
        ("word\ncat\n", ["cat", "word"]),
        ("Paris,5\ncat,4\ndog,3\n", ["cat", "dog", "paris"]),
        ("cat\ndog,4\neel,3\nqi,2\n", WORDS),
        ("cat,5\n\ndog,4\neel,3\nqi,2\n", WORDS),
        ("cat\ndog\n\neel\nqi\n", WORDS),
        ("CAT a pet\n\nDOG a pet\n\nEEL a fish\n\nQI the force\n", WORDS),
        ("AA rough, cindery lava [n -S]", ["aa"]),
        ("542388 QI", ["qi"]),
        (" ".join(MANY[:50]) + "\n\nqi cat\n", sorted([*MANY[:50], "cat", "qi"])),
    ],
)
def test_a_first_word_is_not_taken_for_a_title_or_header(read, content, words):
    assert read(content)[0] == words


@pytest.mark.parametrize(
    ("content", "layout", "words"),
    [
        ("cat dog\neel qi\n", "first-field", ["cat", "eel"]),
        ("cat dog\neel qi\n", 2, ["dog", "qi"]),
        ("cat,dog\neel,qi\n", 2, ["dog", "qi"]),
        ("cat\tKatze\ndog\tHund\n", 2, ["hund", "katze"]),
        ("CAT a pet\nDOG a pet\n", "words", ["a", "cat", "dog", "pet"]),
        ("cat dog\n\neel qi\n", "words", WORDS),
        ("My Own Words\n\ncat dog\neel qi\n", "words", WORDS),
        ("hot dog\ncat\n", "lines", ["cat"]),
    ],
)
def test_the_layout_can_be_overridden(read, content, layout, words):
    found, notes = read(content, layout=layout)
    assert found == words
    assert "read " not in notes


@pytest.mark.parametrize("layout", ["columns", 0, -1, True, 1.0, 10**30, ["words"]])
def test_an_unknown_layout_is_refused(read, layout):
    with pytest.raises(WordListError, match="layout must be words, lines, first-field, or"):
        read(PLAIN, layout=layout)


def test_a_phrase_among_single_words_is_not_split(read):
    words, notes = read("\n".join([*MANY[:30], "ad hoc", *MANY[30:60]]))
    assert words == MANY[:60]
    assert "1 entry with spaces" in notes
    assert "('ad hoc'); layout='words' splits" in notes


def test_a_phrase_among_counted_words_is_not_cut_short(read):
    words, notes = read("5 cat\n4 dog\n4 hot dog\n3 eel\n2 qi\n")
    assert words == WORDS
    assert "'[4 hot dog]'" in notes


def test_a_row_without_its_word_is_counted_and_gives_no_other_field(read):
    words, notes = read("part,word\nnoun,cat\nverb,\nnoun\nnoun,dog\n,\nnoun,eel\nnoun,qi\n")
    assert words == WORDS
    assert "skipped 2 entries" in notes


def test_stray_quotes_in_definitions_swallow_no_rows(read):
    assert read('cat\t"a pet\ndog\ta pet\neel\tabout 30"\nqi\tlife force\n')[0] == WORDS


def test_words_far_to_the_right_are_found(read):
    assert read("," * 5000 + "cat")[0] == ["cat"]


def test_one_layout_holds_for_the_whole_file(read):
    lines = [*MANY[:1000], *(" ".join(MANY[at : at + 2]) for at in range(1000, len(MANY), 2))]
    assert read("\n".join(lines))[0] == MANY


def test_hunspell_flags_are_stripped_with_a_warning(read):
    words, notes = read("4\n\tA comment\ncat/SM\ndog/SMDG po:noun\neel\nqi\tst:qi\n")
    assert words == WORDS
    assert notes.startswith("warning")
    assert "inflections are missing" in notes
    assert "skipped" not in notes


def test_entries_that_are_not_words_are_counted_in_one_line(read):
    words, notes = read("cat\ncat's\ndog\ndog-eared\neel\n4x4\nc#\nqi\nisn’t\nмʼята\n")
    assert words == WORDS
    assert notes.count("\n") == 0
    assert "skipped 6 entries" in notes
    assert '"cat\'s"' in notes


def test_json_values_that_are_not_strings_are_not_words(read):
    words, notes = read(f'["cat", true, null, NaN, {"9" * 5000}, "a\\nb", "\\ud800"]')
    assert words == ["cat"]
    assert "skipped 6 entries" in notes


def test_proper_nouns_can_be_skipped(read):
    assert read("Aaron\ncat\nNATO\nÉric\nété\n", skip_proper_nouns=True) == (["cat", "été"], "")


def test_a_list_in_capitals_has_no_proper_nouns(read):
    words, notes = read(PLAIN.upper(), skip_proper_nouns=True)
    assert words == WORDS
    assert "every entry is capitalised" in notes


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_accents_read_alike_however_stored(read, form, encoding):
    text = unicodedata.normalize(form, "MÈRE\nŁÓDŹ\nNIÑO\nЇЖАК\n")
    assert read(text.encode(encoding)) == (["mère", "niño", "łódź", "їжак"], "")


def test_other_bytes_are_latin_1_with_a_warning(read):
    words, notes = read("cœur\nmère\n".encode("cp1252"))
    assert words == ["cœur", "mère"]
    assert "Latin-1 (cp1252)" in notes
    assert "name its encoding" in notes


def test_the_encoding_can_be_named(read):
    assert read("łódź\n".encode("cp1250"), encoding="cp1250") == (["łódź"], "")


def test_accents_can_be_folded(read):
    assert read("mère\nmere\nStraße\n".lower(), fold_accents=True) == (["mere", "strasse"], "")


def test_vowel_signs_are_part_of_a_word(read):
    assert read("हिंदी\nपानी\n", fold_accents=True) == (["पानी", "हिंदी"], "")


def test_overlong_entries_are_skipped_with_a_warning(read):
    words, notes = read(f"{'a' * 255}\n{'b' * 256}\n{'c' * 600_000}\ndog\n")
    assert words == ["a" * 255, "dog"]
    assert "skipped 2 entries of over 255 letters" in notes


def test_words_with_the_rarest_letters_go_past_255(read):
    letters = [chr(0x4E00 + at) for at in range(257)]
    kept = [letter * 3 for letter in letters[:255]]
    words, notes = read("\n".join([*kept, *letters[255:]]))
    assert words == kept
    assert "skipped 2 entries with the rarest letters" in notes


@pytest.mark.parametrize(
    "content",
    [
        "\r\n".join(MANY).encode("utf-16"),
        " ".join(MANY),
        "# " + "long " * 100_000 + "\n" + "\n".join(MANY),
        "".join(
            f'{word},"one\ntwo, three"\n' if word[-2:] == "aa" else f"{word},5\n" for word in MANY
        ),
        f"{MANY[0]}\t{'long ' * 100_000}\n" + "".join(f"{word}\ta thing\n" for word in MANY),
        json.dumps(MANY),
        json.dumps({"words": [{"word": word} for word in MANY], "size": len(MANY)}),
        json.dumps({word: ['a, "b"]'] for word in MANY}),
    ],
    ids=["crlf", "one line", "comment", "csv", "definition", "array", "records", "object"],
)
def test_nothing_is_lost_or_made_up_where_chunks_meet(read, content):
    words, notes = read(content)
    assert words == MANY
    assert "warning" not in notes


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no usable word"),
        (" \n# nothing\n;;;\n", "no usable word"),
        ("[]", "no usable word"),
        ("word,count\n", "no usable word"),
        ("1\n2\n3\n", "no usable word, only 3 entries"),
        ("a" * 300, "no usable word, only 1 entry of over 255"),
        (b"\x7fELF\2\1\1\0\0\0\0\0cat\ndog\n", "binary file"),
        (random.Random(1).randbytes(2000).replace(b"\0", b"x"), "binary file"),
        (b"PK\3\4cat\n", "zip archive"),
        ("<!DOCTYPE html>\n<p>Not found</p>", "web page"),
        (PLAIN.encode("utf-16")[:-1], "damaged or cut short"),
        *(
            (pack(PLAIN.encode())[:-5], "truncated or damaged")
            for pack in (gzipped, lzma.compress, bz2.compress)
        ),
        ('["cat",\n "dog"', "not valid JSON at line 2"),
        ('["cat",\n dog]', "not valid JSON at line 2, column 2"),
        ('["cat"] ["dog"]', "not valid JSON"),
        ('[["cat", "a pet"]]', "the word is unclear"),
        ("[" * 100_000, "more than 8 deep"),
        ('{"a":' * 9 + "1" + "}" * 9, "more than 8 deep"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_file_that_is_no_word_list_is_refused_by_name(read, content, cause):
    with pytest.raises(BoggleError, match=rf"list\b.*{cause}"):
        read(content)


def test_a_folder_and_a_missing_file_are_refused_by_name(tmp_path):
    with pytest.raises(WordListError, match=f"{tmp_path.name} is a folder"):
        Lexicon.from_file(tmp_path)
    with pytest.raises(WordListError, match="absent does not exist"):
        Lexicon.from_file(tmp_path / "absent")


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate((256 << 20) + 1)
    with pytest.raises(LimitError, match="huge is larger than the limit of 256 MB"):
        Lexicon.from_file(tmp_path / "huge")


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_an_archive_is_not_unpacked_past_the_limit(read, monkeypatch, packer):
    monkeypatch.setattr(word_list, "MAX_BYTES", 1 << 20)
    archive = packer.compress(b"a" * (1 << 20)) * 200
    tracemalloc.start()
    try:
        with pytest.raises(LimitError, match="unpacked, is larger than the limit of 1 MB"):
            read(archive)
        assert tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()


def test_progress_rises_and_can_stop_the_load(read):
    shares = []
    read("\n".join(MANY), progress=shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[len(shares) // 2] < shares[-1] <= 1

    def interrupt(share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read(PLAIN, progress=interrupt)


def test_notes_cannot_carry_terminal_escapes(read):
    _, notes = read("My \x1b[2J list\n\ncat\n\x1b]0;x\x07\ndog\n")
    assert "\\x1b[2J" in notes
    assert notes.replace("\n", "").isprintable()


PIECES = ["cat", "DOG", "word", "é", "\u0301", "7", "/S", "\n", "\n", "\n", *" \t\r,;:|#\"'[]{}-"]
ANY_CONTENT = st.one_of(
    st.binary(), st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
)


@given(
    ANY_CONTENT, st.sampled_from([None, None, "words", "lines", "first-field", 2]), st.booleans()
)
def test_any_content_gives_words_or_a_boggle_error(read, content, layout, fold):
    try:
        words, _ = read(content, layout=layout, fold_accents=fold)
    except BoggleError:
        return
    assert words
    assert all(is_word(word) and word == normalize(word) for word in words)


ANY_JSON = st.recursive(
    st.sampled_from([*WORDS, 'a,"]', 1, None]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from([*WORDS, "word", "words", "a"]), inner, max_size=4)
    ),
    max_leaves=10,
)


@given(st.one_of(ANY_CONTENT, ANY_JSON.map(json.dumps)), st.integers(1, 24))
def test_where_the_text_is_cut_makes_no_difference(read, content, size):
    def outcome():
        try:
            return read(content)[0]
        except BoggleError:
            return None

    whole = outcome()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_lines, "_CHUNK", size)
        patch.setattr(word_entries, "ENTRIES_PER_CHUNK", size)
        patch.setattr(files, "_BLOCK", size)
        assert outcome() == whole


@pytest.mark.parametrize(
    "content",
    [
        'clue,word\n"the #1 pet",cat\nthe #2 pet,dog\n"#3, a fish",eel # slippery\nforce,qi\n',
        'cat,5 # purrs\n"# a comment, quoted",,\ndog,4\neel,3\nqi,2\n',
        "CAT\nDOG#\nEEL+\nQI$ \n",
        "CAT# a pet\nDOG a pet\nEEL+ a fish\nQI the force\n",
        "s\tCAT\ts\n\tDOG\tesy\nfhp\tEEL\tsy\n\tQI\t\n",
        "ｃａｔ\n𝐝𝐨𝐠\n\u202aeel\u202c\nqi\n",
        str(WORDS),
        str(dict.fromkeys(WORDS, 1)),
        lzma.compress(b"cat\ndog\n") + bytes(4) + lzma.compress(b"eel\nqi\n"),
    ],
    ids=lambda content: ascii(content[:24]),
)
def test_lists_from_other_programs_lose_no_word(read, content):
    words, notes = read(content)
    assert words == WORDS
    assert "warning" not in notes


@pytest.mark.parametrize(
    "value",
    [{"easy": ["cat", "dog"], "hard": {"fish": ["eel"], "other": "qi"}}, dict(enumerate(WORDS))],
)
def test_the_values_of_json_can_be_the_words(read, value):
    assert read(json.dumps(value), layout="values") == (WORDS, "")
    try:
        _, told = read(json.dumps(value))
    except WordListError as error:
        told = str(error)
    assert "layout='values'" in told
