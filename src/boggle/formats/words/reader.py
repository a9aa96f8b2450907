"""The one reader of word lists: from a file to chunks of normalised words, one a line.

bytes -> text (files.py) -> entries (lines.py or json_list.py) -> words (entries.py)
"""

import re
import warnings
from contextlib import suppress
from typing import NamedTuple

from boggle._checks import Progress, part_of
from boggle._text import letters
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle.errors import BoggleNote, BoggleWarning, WordListError, option
from boggle.formats import files
from boggle.formats.words.entries import WordFilter, chunks_of
from boggle.formats.words.hunspell import AffixFile
from boggle.formats.words.inflections import MAX_FORMS, TooManyFormsError, inflected
from boggle.formats.words.json_list import json_entries, json_in
from boggle.formats.words.layout import LAYOUT_NAMES, LayoutName, WordLayout
from boggle.formats.words.lines import find_layout, line_entries, without_comment_lines
from boggle.formats.words.list_items import plain_items

MAX_BYTES = 256 << 20
_MARKUP_START = re.compile(r"(?i)\s*+<(?:!doctype|html|\?xml)")
_NO_INFLECTIONS = (
    "read as a Hunspell dictionary without its flags, so plurals and other inflections are missing"
)
_BAD_AFFIXES = (
    "inflections are missing, as its .aff file has no affixes or some that cannot be read: "
    "save that in the encoding that its SET line names"
)


class ReadOptions(NamedTuple):
    """How to read a word list, as `Lexicon.from_file` describes it."""

    encoding: str | None = None
    layout: LayoutName | None = None
    spelling: Spelling = USUAL_SPELLING
    skip_proper_nouns: bool = False
    affixes: bool = False


def read_word_list(
    path: files.FilePath, options: ReadOptions, progress: Progress, written: list[str] | None = None
) -> list[str]:
    """The words of a file, in chunks. Warns of whatever it skipped or guessed at.

    Its entries, as the file writes them, are added to `written`.
    """
    check_layout(options.layout)
    notes: list[str] = []
    losses: list[str] = []
    entries = _entries(path, options, notes, losses, part_of(progress, 0, 0.3))

    found = WordFilter(options.spelling, skip_capitalised=options.skip_proper_nouns)
    words = found.words(entries, part_of(progress, 0.3, 0.7))
    if options.skip_proper_nouns and found.has_capitals and not found.has_lower_case:
        notes.append("every entry is capitalised, so none was taken for a proper noun")
        found = WordFilter(options.spelling)
        words = found.words(entries)
    elif found.has_capitals and found.has_lower_case and not options.skip_proper_nouns:
        skip = option("skip_proper_nouns", True)
        notes.append("kept the capitalised entries; if they are names, " + skip + " drops them")

    name = files.file_name(path)
    if not found.has_words:
        only = f", only {found.describe_skipped()}" if found.skipped else ""
        mend = "give a list of one word a line" + (" (" + notes[-1] + ")" if notes else "")
        raise WordListError(f"{name} has no usable word{only}: " + mend)
    if found.skipped:
        mend = "; " + option("layout", "words") + " splits them at spaces"
        losses.append(f"skipped {found.describe_skipped()}" + (mend if found.has_phrase else ""))
    for kind, messages in (BoggleNote, notes), (BoggleWarning, losses):
        for message in messages:
            warnings.warn(f"{name}: " + message, kind, stacklevel=5)
    if written is not None:
        written += entries
    return words


def read_as_written(path: files.FilePath, options: ReadOptions) -> dict[str, str]:
    """The words of a short list, each with its entry, which still has its capitals and accents."""
    chunks: list[str] = []
    words = " ".join(read_word_list(path, options, lambda share: None, chunks)).split()
    entries = letters.visible(" ".join(chunks)).split()
    spelling = options.spelling.for_word_list(chunks)
    written = {spelling.word(entry): entry for entry in entries}
    return {word: written.get(word, word) for word in words}


def _entries(
    path: files.FilePath,
    options: ReadOptions,
    notes: list[str],
    losses: list[str],
    progress: Progress,
) -> list[str]:
    """The file's entries as they are written, in chunks. Adds to `notes` and `losses`."""
    data = files.read_bytes(path, MAX_BYTES, error=WordListError)
    name, affix_file = files.file_name(path), AffixFile(path, options.encoding)
    if options.layout in (None, "values"):
        data = affix_file.with_quoted_flags(data)
    mend = "name its " + option("encoding")
    text = files.text_of(data, affix_file.encoding, name=name, error=WordListError, mend=mend)
    del data
    if _MARKUP_START.match(text):
        raise WordListError(f"{name} is a web page or XML: save the words as plain text")
    if json := json_in(text):
        return list(chunks_of(json_entries(json, name, options.layout == "values", notes)))

    text = without_comment_lines(text)
    asked = None if options.layout == "values" else options.layout
    if affix_file.exists and asked is None:
        layout = WordLayout("hunspell")
    else:
        text = text if asked else plain_items(text, notes)
        start, layout = find_layout(text, asked, notes)
        text = text[start:]
    if layout.kind == "hunspell":
        if not affix_file.exists:
            why: str = "put its .aff file beside it, and use " + option("affixes", True)
        elif not options.affixes:
            why = option("affixes", True) + " builds them"
        else:
            if "/" in text and affix_file.is_unreadable:
                losses.append(_BAD_AFFIXES)
            with suppress(TooManyFormsError):
                return inflected(affix_file.stems(text), affix_file)
            why = f"they are over the limit of {MAX_FORMS:,} forms"
        losses.append(f"{_NO_INFLECTIONS}: " + why)
        text = affix_file.entries(text)
    return line_entries(text, layout, progress)


def check_layout(layout: object) -> None:
    if isinstance(layout, int) and not isinstance(layout, bool) and 1 <= layout <= 1000:
        return
    if layout is not None and not (isinstance(layout, str) and layout in LAYOUT_NAMES):
        raise WordListError(
            "the layout must be words, lines, first-field, or a field's number from 1 to 1,000; "
            "or for JSON, values"
        )
