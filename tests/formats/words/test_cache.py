"""The cache of built words: whatever befalls it costs time and nothing else."""

import io
import itertools
import os
import random
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from boggle import Lexicon, solve
from boggle._core.stored import DamagedError, Reader, Writer
from boggle._core.trie import Trie
from boggle._system.folders import cache_folder
from boggle.formats.words import cache
from boggle.formats.words.built import BuiltWords

LONG_LIST = "".join(f"{''.join(word)}\n" for word in itertools.product("aeinrstlä", repeat=5))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("cat\ndog\n")
    return path


def load(source, name="list"):
    """The words, and whether they had to be built."""
    builds = []

    def build():
        builds.append(source)
        return BuiltWords(Trie([source.read_text()]))

    return cache.cached(name, [source], build).trie.text().split(), bool(builds)


def stored(trie):
    file = io.BytesIO()
    Writer(file).write_trie(trie)
    return file.getvalue()


@pytest.mark.kernel
@pytest.mark.parametrize(
    "alphabet",
    [
        "",
        "a",
        "aqu",
        "abcdefghijklmnopqrstuvwxyząćęłńóśźż",
        "αβσς",
        "aşșţ",
        "कखि",
        range(0x4E00, 0x4EFF),
    ],
)
def test_a_trie_comes_back_the_same(alphabet):
    letters, draws = [chr(x) if isinstance(x, int) else x for x in alphabet], random.Random(1)
    words = ["".join(draws.choices(letters, k=draws.randint(1, 40))) for _ in letters * 20]
    trie = Trie(["\n".join(words)])
    copy = Reader(io.BytesIO(stored(trie))).read_trie()
    assert (copy.text(), copy.alphabet) == (trie.text(), trie.alphabet)
    asked = words + [word[:-1] for word in words]
    assert [*map(copy.index, asked)] == [*map(trie.index, asked)]
    assert stored(copy) == stored(trie)


@pytest.mark.kernel
def test_a_change_to_any_byte_is_seen_and_so_is_a_cut():
    data = stored(Trie(["cat\nquit\nété"]))
    for at in [*range(200), *range(200, len(data), 97), *range(len(data) - 200, len(data))]:
        flipped = data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]
        for damaged in flipped, data[:at]:
            with pytest.raises(DamagedError):
                Reader(io.BytesIO(damaged)).read_trie()


def test_words_are_built_once(folder, source):
    assert [load(source), load(source)] == [(["cat", "dog"], True), (["cat", "dog"], False)]


def test_a_change_is_seen_though_the_size_and_the_time_stay(folder, source):
    load(source)
    before = source.stat()
    source.write_text("cat\ndig\n")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert load(source) == (["cat", "dig"], True)
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: b"\xff" * len(data),
        lambda data: data[:-500] + bytes(500),
    ],
)
def test_a_damaged_entry_is_built_again(folder, source, damage):
    load(source)
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [load(source), load(source)] == [(["cat", "dog"], True), (["cat", "dog"], False)]


def test_an_entry_counts_only_under_its_own_name(folder, source):
    load(source, "one")
    [one] = folder.iterdir()
    load(source, "other")
    [other] = set(folder.iterdir()) - {one}
    one.replace(other)
    assert load(source, "other") == (["cat", "dog"], True)


def test_a_cache_that_cannot_be_written_is_done_without(folder, source):
    load(source)
    [entry] = folder.iterdir()
    entry.unlink()
    entry.mkdir()  # which stops even a user who may write anywhere
    assert load(source) == (["cat", "dog"], True)
    assert list(folder.iterdir()) == [entry]
    entry.rmdir()
    folder.rmdir()
    folder.write_text("no folder")
    assert load(source) == (["cat", "dog"], True)


def test_the_least_used_entries_go_and_other_files_stay(folder, source, monkeypatch):
    load(source, "a")
    [first] = folder.iterdir()
    monkeypatch.setattr(cache, "MOST_BYTES", first.stat().st_size * 5 // 2)
    load(source, "b")
    (folder / "letter.txt").write_text("mine" * 100_000)
    for age, path in enumerate([first, *set(folder.iterdir()) - {first}]):
        os.utime(path, (age, age))
    load(source, "a")
    load(source, "c")
    assert [load(source, name)[1] for name in "acb"] == [False, False, True]
    assert (folder / "letter.txt").exists()


def test_runs_at_the_same_time(folder, source):
    source.write_text(LONG_LIST, "utf-8")
    command = [sys.executable, "-m", "boggle", "solve", "rat/sen", "-d", source, "--format=words"]
    with ThreadPoolExecutor(3) as pool:
        outputs = list(pool.map(subprocess.check_output, [command] * 4))
    words = solve("rat/sen", Lexicon.from_file(source)).words
    assert {tuple(output.decode().split()) for output in outputs} == {words}
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize("options", ["", "--language de", "--fold-accents", "--skip-proper-nouns"])
def test_a_command_says_the_same_from_the_cache(cli, folder, source, options):
    source.write_text(f"{LONG_LIST}Bär\ndon't\n", "utf-8")
    cli("solve", "ba/er", "-d", source)  # an entry for other options
    first, second = (cli("solve", "ban/ert", "-d", source, *options.split()) for _ in range(2))
    assert first == second
    assert "don't" in second.stderr
    assert ("--skip-proper-nouns" in second.stderr) == ("skip" not in options)
    assert ("Bär" in second.stdout) == ("de" in options)
    assert list(folder.iterdir())


def test_the_affix_file_is_a_source_too(folder, tmp_path):
    (tmp_path / "x.dic").write_text(f"1\ncat/S\n{LONG_LIST}", "utf-8")
    for suffix in "sy":
        (tmp_path / "x.aff").write_text(f"SET UTF-8\nSFX S Y 1\nSFX S 0 {suffix} .\n")
        lexicon = Lexicon.from_file(tmp_path / "x.dic", affixes=True, cache=True)
        assert [ending for ending in "sy" if f"cat{ending}" in lexicon] == [suffix]


def test_only_long_lists_are_kept_and_in_python_only_if_asked(folder, source):
    with warnings.catch_warnings(action="error"):
        Lexicon.from_file(source, cache=True)
        source.write_text(LONG_LIST, "utf-8")
        built = Lexicon.from_file(source)
        assert not folder.exists()
        assert [Lexicon.from_file(source, cache=True) for _ in range(2)] == [built] * 2
        assert folder.exists()


def test_where_the_cache_is(folder, tmp_path, monkeypatch):
    assert cache_folder() == folder
    monkeypatch.delenv("BOGGLE_CACHE_DIR")
    assert cache_folder() == tmp_path / "data" / "cache"
    monkeypatch.delenv("BOGGLE_DATA_DIR")
    assert "boggle" in cache_folder().parts
