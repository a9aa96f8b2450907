"""With `affixes`, a `.dic` gives every form that its `.aff` allows."""

import itertools
import os
import random
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest

from boggle import BoggleWarning, Lexicon
from boggle.formats.words.hunspell import AffixFile
from boggle.formats.words.inflections import inflected
from boggle.formats.words.reader import ReadOptions, read_word_list

DEBIAN = Path("/usr/share/hunspell")
needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="needs Debian's hunspell")

# An .aff with ; for its line ends, the entries of a .dic, and the words that they make.
CASES = {
    "strips and conditions": (
        "SFX S Y 3;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y;SFX S 0 s [^y]",
        "fly/S day/S cat/S dog",
        "cat cats day days dog flies fly",
    ),
    "a prefix's condition is on the start": (
        "PFX I Y 2;PFX I 0 im [bp].;PFX I l ill l",
        "pure/I legal/I sane/I p/I",
        "illegal impure legal p pure sane",
    ),
    "a hyphen in a condition is no range": ("SFX S Y 1;SFX S 0 s [a-c]", "ab/S ac/S", "ab ac acs"),
    "cross products": (
        "PFX R Y 1;PFX R 0 re .;PFX U N 1;PFX U 0 un .;SFX S Y 1;SFX S 0 s .;"
        "SFX G N 1;SFX G 0 ing .",
        "do/RUSG",
        "do doing dos redo redos undo",
    ),
    "two suffixes, and no third": (
        "SFX A Y 1;SFX A 0 er/B .;SFX B Y 1;SFX B 0 s/C .;SFX C Y 1;SFX C 0 x .",
        "work/A",
        "work worker workers",
    ),
    "a suffix brings a prefix": (
        "PFX U Y 1;PFX U 0 un .;SFX A Y 1;SFX A 0 able/U .",
        "drink/A",
        "drink drinkable undrinkable",
    ),
    "a prefix brings a suffix": (
        "PFX E Y 1;PFX E 0 en/D .;SFX D Y 1;SFX D 0 ed .",
        "rich/E",
        "enrich enriched rich",
    ),
    "long flags": (
        "FLAG long;SFX ab Y 1;SFX ab 0 s .;SFX ba Y 1;SFX ba 0 x .",
        "cat/abab dog/xaby",
        "cat cats dog",
    ),
    "numeric flags": (
        "FLAG num;SFX 1 Y 1;SFX 1 0 s .;SFX 12 Y 1;SFX 12 0 y/1 .",
        "cat/12,7 dog/1",
        "cat caty catys dog dogs",
    ),
    "UTF-8 flags": ("FLAG UTF-8;SFX é Y 1;SFX é 0 ś .", "kot/é pies/è", "kot kotś pies"),
    "a flag that looks quoted": ("SFX % Y 1;SFX % 0 s .;SFX A Y 1;SFX A 0 x .", "a/%41", "a as"),
    "aliases": (
        "AF 2;AF A # 1;AF S # 2;SFX A Y 1;SFX A 0 er/2 .;SFX S Y 1;SFX S 0 s .",
        "work/1 cat/2",
        "cat cats work worker workers",
    ),
    "a stem or an affix needs an affix": (
        "NEEDAFFIX +;SFX A Y 1;SFX A 0 it/+B .;SFX B Y 1;SFX B 0 y .;PFX P Y 1;PFX P 0 in/+ .",
        "san/+A real/P",
        "real sanity",
    ),
    "forbidden words": (
        "FORBIDDENWORD !;SFX S Y 1;SFX S 0 s .",
        "foot/S foots/! kat/S! new/S! news",
        "foot news",
    ),
    "only in compounds": (
        "ONLYINCOMPOUND c;SFX S Y 2;SFX S 0 s .;SFX S 0 o/c .",
        "cat/S dogg/cS",
        "cat cats",
    ),
    "circumfixes": (
        "CIRCUMFIX X;PFX A Y 1;PFX A 0 leg/X .;SFX C Y 2;SFX C 0 obb .;SFX C 0 ik/AX .",
        "nagy/C",
        "legnagyik nagy nagyobb",
    ),
    "a whole word stays": ("SFX A Y 1;SFX A go went go", "go/A forgo/A", "forgo forwent go"),
    "a whole word goes": ("FULLSTRIP;SFX A Y 1;SFX A go went go", "go/A", "go went"),
    "ignored signs": ("IGNORE ';SFX S Y 1;SFX S 0 's .", "ca't/S", "cat cats"),
}


def words_of(path, **options):
    chunks = read_word_list(path, ReadOptions(**{"affixes": True, **options}), lambda share: None)
    return "\n".join(chunks).split()


def refused_by_hunspell(dictionary, words):
    command = ["hunspell", "-i", "utf-8", "-d", str(dictionary.with_suffix("")), "-L"]
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    text = "\n".join(words) + "\n"
    done = subprocess.run(
        command, input=text, encoding="utf-8", capture_output=True, env=environment, check=True
    )
    return done.stdout.split()


@pytest.fixture
def write(tmp_path):
    def write(affixes, entries, encoding="UTF-8"):
        lines = [f"SET {encoding}", *affixes.split(";"), ""]
        (tmp_path / "my.aff").write_text("\n".join(lines), encoding)
        (tmp_path / "my.dic").write_text("\n".join(["9", *entries.split(), ""]), encoding)
        return tmp_path / "my.dic"

    return write


@pytest.mark.parametrize("case", CASES)
def test_the_forms_are_built(write, case):
    affixes, entries, words = CASES[case]
    assert sorted(set(words_of(write(affixes, entries)))) == words.split()


@needs_hunspell
@pytest.mark.parametrize("case", CASES)
def test_hunspell_agrees_with_the_cases(write, case):
    affixes, entries, words = CASES[case]
    assert refused_by_hunspell(write(affixes, entries), [*words.split(), "zzz"]) == ["zzz"]


@needs_hunspell
@pytest.mark.parametrize("seed", range(20))
def test_random_dictionaries_give_just_the_words_that_hunspell_accepts(write, seed):
    draw = random.Random(seed)
    lines = ["NEEDAFFIX +"]
    for kind, flag, further in ("PFX", "P", ""), ("SFX", "A", "/B"), ("SFX", "B", ""):
        lines.append(f"{kind} {flag} {draw.choice('YYN')} 3")
        for strip, condition in draw.choices([("0", "."), ("0", "[^a]"), ("a", "a")], k=3):
            add = draw.choice(["b", "c", "bc"]) + draw.choice(["", further])
            lines.append(f"{kind} {flag} {strip} {add} {condition}")
    stems = draw.sample(["ada", "ad", "da", "d"], 3)
    path = write(
        ";".join(lines), " ".join(f"{stem}/{''.join(draw.sample('PAB+', 3))}" for stem in stems)
    )

    ends = ["".join(end) for size in range(5) for end in itertools.product("bc", repeat=size)]
    tried = set(map("".join, itertools.product(ends[:7], ["ada", "ad", "da", "d"], ends)))
    assert set(words_of(path)) == tried.difference(refused_by_hunspell(path, tried))


def test_an_older_encoding_holds_for_the_affixes(write):
    path = write("SFX ł Y 1;SFX ł a ą a", "żaba/ł", "ISO8859-2")
    assert set(words_of(path)) == {"żaba", "żabą"}


def test_a_flag_is_a_byte_whatever_the_encoding(tmp_path):
    (tmp_path / "my.aff").write_bytes(b"SET UTF-8\nNEEDAFFIX \xe9\nSFX \xe8 Y 1\nSFX \xe8 0 s .\n")
    (tmp_path / "my.dic").write_bytes(b"3\nb\xc3\xa9/\xe8\ndo/\xe9\xe8\nox\n")
    assert set(words_of(tmp_path / "my.dic")) == {"bé", "bés", "dos", "ox"}
    with pytest.warns(BoggleWarning, match="affixes=True"):
        assert set(words_of(tmp_path / "my.dic", affixes=False)) == {"bé", "ox"}


def test_an_affix_with_a_sign_makes_no_word_and_no_warning(write):
    with warnings.catch_warnings(action="error"):
        assert words_of(write("PFX L Y 1;PFX L 0 l' .", "eau/L")) == ["eau"]


@pytest.mark.parametrize("line_end", ["\r", "\r\n"])
def test_an_affix_file_may_have_any_line_ends(tmp_path, line_end):
    lines = ["SET UTF-8", "SFX S Y 1", "SFX S 0 s ."]
    (tmp_path / "my.aff").write_bytes(line_end.join(lines).encode())
    (tmp_path / "my.dic").write_text("1\ncat/S\n")
    assert list(Lexicon.from_file(tmp_path / "my.dic", affixes=True)) == ["cat", "cats"]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", None])
def test_an_affix_file_that_was_spoilt_in_saving_is_named(tmp_path, encoding):
    text = "SET UTF-8\nSFX S Y 1\nSFX S 0 é .\n"
    (tmp_path / "my.aff").write_bytes(text.encode(encoding) if encoding else b"")
    (tmp_path / "my.dic").write_text("1\nchant/S\n")
    with pytest.warns(BoggleWarning, match=r"inflections are missing.*\.aff"):
        assert list(Lexicon.from_file(tmp_path / "my.dic", affixes=True)) == ["chant"]


def test_a_missing_affix_file_is_named(tmp_path):
    (tmp_path / "my.dic").write_text("2\ncat/S\ndog/S\n")
    with pytest.warns(BoggleWarning, match=r"\.aff"):
        assert words_of(tmp_path / "my.dic") == ["cat", "dog"]


@pytest.mark.parametrize(("count", "size"), [(4000, 1), (1000, 1000)])
def test_too_many_or_too_long_forms_leave_the_entries_alone(write, count, size):
    lines = [f"SFX A 0 {'a' * size}/B .;SFX B 0 {'b' * size} ."] * count
    with pytest.warns(BoggleWarning, match="10,000,000 forms"):
        assert words_of(write(";".join(lines), "cat/A")) == ["cat"]


@needs_hunspell
@pytest.mark.parametrize(
    ("name", "inflection"),
    [
        ("en_US", "uncrowded"),
        ("es_ES", "cantábamos"),
        ("fr", "agréais"),
        ("it_IT", "mangerebbero"),
        ("ru_RU", "книгами"),
        ("sv_SE", "böckerna"),
    ],
)
def test_hunspell_accepts_the_forms_of_debians_dictionaries(name, inflection):
    if not (path := DEBIAN / f"{name}.dic").exists():
        pytest.skip(f"needs Debian's {path.name}")
    # Not through the reader, which would put Roma in lower case, and write xxᵉ as xxe.
    file = AffixFile(path)
    stems = file.stems(file.with_quoted_flags(path.read_bytes()).decode())
    words = list(filter(str.isalpha, "\n".join(inflected(stems, file)).split("\n")))
    assert inflection in words
    assert refused_by_hunspell(path, random.Random(0).sample(words, 10_000)) == []


def test_a_few_accented_forms_among_many_keep_their_true_spellings(write):
    stems = map("".join, itertools.product("bcdfglmnp", "aeiou", "bcdfglmnr", "aeiou", "lmnrst"))
    affixes = "SFX A Y 3;SFX A 0 a .;SFX A 0 i .;SFX A 0 o .;SFX P Y 1;SFX P 0 ò ."
    path = write(affixes, " ".join(f"{stem}/A" for stem in stems) + " pero per/P")
    words = Lexicon.from_file(path, language="it")
    assert len(words) == 4 * 12_150 + 2
    assert set(words.spellings("pero")) == {"pero", "però"}
    assert words.spellings("bacala") == ("bacala",)
