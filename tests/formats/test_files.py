import errno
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


def test_a_name_that_windows_forbids_does_not_exist(monkeypatch):
    def open_as_on_windows(path, mode):
        raise OSError(errno.EINVAL, "Invalid argument", path)

    monkeypatch.setattr(files, "open", open_as_on_windows, raising=False)
    with pytest.raises(BoggleError, match=r"\*\.txt does not exist"):
        files.read_bytes("*.txt", 10)


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "rot13", "punycode", "undefined", "", 8])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(BoggleError, match="is no text encoding"):
        files.text_of(b"cat", encoding)


def test_a_named_encoding_is_never_replaced_by_a_guess():
    with pytest.raises(BoggleError, match="is not valid utf-8"):
        files.text_of(b"m\xe8re", "utf-8")


def test_latin_1_is_noticed_however_late_it_shows():
    with pytest.warns(BoggleWarning, match="Latin-1"):
        assert files.text_of(b"cat\n" * 100_000 + b"m\xe8re").endswith("cat\nmère")


def test_damaged_utf_8_gets_a_warning_that_names_the_encoding_taken():
    with pytest.warns(BoggleWarning, match=r"not UTF-8, so it was read as Latin-1 \(cp1252\)"):
        files.text_of("fête\nmère\n".encode() + b"caf\xe9\n")


@given(st.text(st.characters(categories=["L", "Zs", "So"])))
def test_unicode_is_never_taken_for_something_else(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert files.text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["EEL", "L,ü\ns,t", "ＡＴ\r\nＲＵ", "їжак\n"])
def test_utf_16_needs_no_mark(text, encoding):
    assert files.text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["bravé\n", "DERRIÈRE", "“cœur”"])
def test_a_tiny_file_of_latin_1_is_not_taken_for_utf_16(text):
    with pytest.warns(BoggleWarning, match="Latin-1"):
        assert files.text_of(text.encode("cp1252")) == text


def test_one_stray_nul_does_not_pass_for_utf_16():
    with pytest.raises(BoggleError, match="binary"):
        files.text_of(b"cat\0dog\n")
