"""A `.dic` is read with the `.aff` beside it."""

import pytest

from boggle import BoggleWarning, Lexicon


@pytest.fixture
def read(tmp_path):
    def read(affixes, entries, written_in="utf-8", **options):
        (tmp_path / "my.aff").write_text(affixes, written_in)
        (tmp_path / "my.dic").write_text("\r\n".join(["9", *entries.split()]), written_in)
        with pytest.warns(BoggleWarning, match="Hunspell"):
            return " ".join(Lexicon.from_file(tmp_path / "my.dic", **options))

    return read


@pytest.mark.parametrize(
    ("affixes", "entries"),
    [
        ("FORBIDDENWORD !\nONLYINCOMPOUND c\nNEEDAFFIX +", "cat/S kat/S! dog dogs/c dogg/+S"),
        ("FLAG long\nFORBIDDENWORD Fw\n", "cat/aFwb kat/abFw dog"),
        ("FLAG num\r\nPSEUDOROOT 12\r\n", "cat/1,2,112 kat/5,12 dog"),
        ("SET UTF-8\nFLAG UTF-8\nFORBIDDENWORD é", "cat/è kat/é dog"),
        ("AF 2\nAF S\nAF S! # the second\nFORBIDDENWORD !", "cat/1 kat/2 dog"),
        ("# FORBIDDENWORD S\n", "cat/S dog"),
        ("ONLYINCOMPOUND c", "cat/c cat dog"),
        # An empty affix makes a word of a stem, unless it leads only to compounds.
        (
            "NEEDAFFIX +\nONLYINCOMPOUND c\nSFX S 0 0 .\nSFX V og og/S og\nSFX J 0 0/c .\n"
            "SFX P 0 s .\n",
            "cat/+S dog/+V kat/+J dogg/+P",
        ),
    ],
)
def test_entries_that_are_no_words_are_left_out(read, affixes, entries):
    assert read(affixes, entries) == "cat dog"


@pytest.mark.parametrize(
    ("name", "encoding", "word"),
    [
        ("ISO8859-2", "iso8859-2", "łódź"),
        ("microsoft-cp1251", "cp1251", "ёж"),
        ("UTF-8", "utf-8-sig", "ñu"),
        ("no-such", "utf-8", "ñu"),
    ],
)
def test_the_affix_file_names_the_encoding(read, name, encoding, word):
    assert read(f"SET {name}\n", word, encoding) == word


def test_a_named_encoding_wins(read):
    assert read("SET ISO8859-1\n", "łódź/A", encoding="utf-8") == "łódź"
