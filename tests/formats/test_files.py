import gzip
import io
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoardError, BoggleError, BoggleWarning, LimitError
from boggle.formats import files


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress("é".encode()))))
    assert files.read_text("-", 100) == "é"


@pytest.mark.parametrize("stdin", [None, io.StringIO("cat")])
def test_standard_input_without_bytes_is_refused(monkeypatch, stdin):
    monkeypatch.setattr(sys, "stdin", stdin)
    with pytest.raises(BoggleError, match="standard input"):
        files.read_text("-", 100)


def test_the_limit_is_exact(tmp_path):
    (tmp_path / "file").write_bytes(b"a" * 10)
    assert files.read_bytes(tmp_path / "file", 10) == b"a" * 10
    with pytest.raises(LimitError, match="limit of 9 bytes"):
        files.read_bytes(tmp_path / "file", 9)


@pytest.mark.parametrize("path", [0, None, b"file", "", "a\0b", "x" * 5000, "\x1b[2J"])
def test_a_bad_path_raises_the_callers_error_in_printable_text(path):
    with pytest.raises(BoardError) as caught:
        files.read_bytes(path, 10, error=BoardError)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "rot13", "punycode", "undefined", "", 8])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(BoggleError, match="is no text encoding"):
        files.decode(b"cat", encoding)


def test_a_named_encoding_is_never_replaced_by_a_guess():
    with pytest.raises(BoggleError, match="is not valid utf-8"):
        files.decode(b"m\xe8re", "utf-8")


def test_latin_1_is_noticed_however_late_it_shows():
    with pytest.warns(BoggleWarning, match="Latin-1"):
        assert files.decode(b"cat\n" * 100_000 + b"m\xe8re").endswith("cat\nmère")


def test_one_bad_byte_does_not_garble_a_file_of_utf_8():
    with pytest.raises(BoggleError, match="damaged at line 3"):
        files.decode("fête\nmère\n".encode() + b"caf\xe9\n")


@given(st.text(st.characters(categories=["L", "Zs"])), st.integers(1, 5))
def test_a_character_may_straddle_two_blocks(text, size):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "_BLOCK", size)
        for encoding in ("utf-8-sig", "utf-16", "utf-32"):
            assert files.decode(text.encode(encoding)) == text


def test_one_stray_nul_does_not_pass_for_utf_16():
    with pytest.raises(BoggleError, match="binary"):
        files.decode(b"cat\0dog\n")
