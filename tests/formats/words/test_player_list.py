import pytest

from boggle import BoggleError
from boggle.formats.words.player_list import entries_in, read_player_list


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nhen\n",
        "cat\r\n\r\ndog\rhen",
        "cat, dog;hen,",
        "cat dog\then",
        "cat，dog、hen",
        "1. cat\n2) dog\n(3) hen\n4.\n",
        "1.cat 2.dog 3.hen",
        "1 cat 2 dog 3 hen",
        "7 cat\n8\tdog\n#9 hen",
        "1 - cat\n2: dog\n3.) hen",
        "1,cat,,\n2,dog,,\n,,,\n3,hen,,",
        '"1","cat",""\n"2","dog",""\n"3","hen",""',
        "a) cat\nb) dog\nC. hen",
        "- cat\n*dog\n•\then\n-\n",
        "- [ ] cat\n- [x] **dog**\n☐ hen",
        '["cat", "dog", "hen"]',
        "“cat”, dog! hen.",
        "c\xadat\xa0dog\u200b hen\x1a",
    ],
)
def test_lists_as_people_type_them(text):
    assert entries_in(text) == ["cat", "dog", "hen"]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("", []),
        (" \n\n", []),
        ("don't, c4t, x-ray, 4th, ???, ...", ["don't", "c4t", "x-ray", "4th", "???", "..."]),
        ("cat\n123\n1\n3.5", ["cat", "123", "1", "3.5"]),
        ("123, cat", ["123", "cat"]),
        ("cat 1\ndog 2", ["cat", "1", "dog", "2"]),
        ("a cat", ["a", "cat"]),
        ("My words:\n# round one\n---\ncat", ["My words:", "# round one", "---", "cat"]),
    ],
)
def test_what_is_no_word_stays_an_entry(text, entries):
    assert entries_in(text) == entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("entries", [[], ["Été", "cat"]])
def test_files(tmp_path, encoding, entries):
    (tmp_path / "ann").write_text("\n".join(entries), encoding)
    assert read_player_list(tmp_path / "ann") == entries


def test_a_document_is_refused(tmp_path):
    (tmp_path / "ann.docx").write_bytes(b"PK\3\4cat")
    with pytest.raises(BoggleError, match="plain text"):
        read_player_list(tmp_path / "ann.docx")
