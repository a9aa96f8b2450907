"""Tells the titles and headers at the top of a word list from its first words.

A line is dropped only if it differs in kind from those below, and a note always quotes it. These
are dropped:

1. A few lines above a blank one, if hardly any line below has the same case, numbers and fields.
2. One field above a blank line, if it is no word, names a column, stands out by its capitals, or
   lacks the delimiter that all other lines have.
3. A table's header: a row that names the word's field, lacks the numbers that the others have, or
   is the only one that is capitalised.
4. A heading such as "Word" above one word a line, if its case sets it apart.
"""

from boggle._text.letters import is_word
from boggle._text.phrases import quoted
from boggle.formats.words.layout import (
    SPACES,
    LayoutName,
    WordLayout,
    choose_layout,
    fields,
    is_number,
    is_word_heading,
    tokens,
    word_heading,
)

HEAD_LINES = 12
_MOST_TITLE_LINES = 5
_MOST_TITLE_WORDS = 24  # on a line
_OTHER_HEADINGS = {"count", "frequency", "freq", "rank", "score", "definition", "meaning"}


def split_heading(
    lines: list[str], asked: LayoutName | None, notes: list[str]
) -> tuple[int, WordLayout]:
    """How many lines come before the words, and the words' layout. Adds to `notes`.

    `lines` is the file's first HEAD_LINES, and then a sample of the others.
    """
    filled = [at for at, line in enumerate(lines) if tokens(line)]
    if not filled:  # their words lie past the part that was sampled
        return 0, WordLayout("words")
    while size := _paragraph_size(filled):
        title, body = [lines[at] for at in filled[:size]], [lines[at] for at in filled[size:]]
        is_only_gap = filled[-1] - filled[size] < len(body)
        if not _is_title(title, body, asked, is_only_gap):
            if size == 1 and is_word(title[0]) and is_only_gap:
                notes.append(_kept(title[0], "a title"))
            break
        notes.append(f"skipped the title {_quoted(title)}")
        del filled[:size]

    body = [lines[at] for at in filled]
    layout = choose_layout(body, asked)
    if (size := _header_size(body, layout)) and filled[size - 1] < HEAD_LINES:
        notes.append(f"skipped the header {_quoted(body[:size])}")
        return filled[size - 1] + 1, layout
    if layout.kind == "lines" and len(body) > 1 and is_word_heading(_trimmed(body[0])):
        notes.append(_kept(body[0], "a header"))
    return min(filled[0], HEAD_LINES), layout


def _paragraph_size(filled: list[int]) -> int:
    """How many lines stand above the first blank one, if they are few enough for a title."""
    sizes = range(1, min(len(filled), _MOST_TITLE_LINES + 1))
    return next((size for size in sizes if filled[size - 1] + 1 < filled[size] <= HEAD_LINES), 0)


def _is_title(
    title: list[str], body: list[str], asked: LayoutName | None, is_only_gap: bool
) -> bool:
    widest = max(len(tokens(line)) for line in title)
    word = _trimmed(title[0])
    # Several single words start the list, and a single number is Hunspell's count.
    if widest > _MOST_TITLE_WORDS or (widest == 1 and (len(title) > 1 or word.isdecimal())):
        return False
    layout = choose_layout(body, asked)
    if widest == 1:
        is_table = layout.delimiter != SPACES and all(layout.delimiter in line for line in body)
        stands_out = not word.islower() and _stands_out(word, body)
        return is_table or stands_out or not is_word(word) or is_word_heading(word)
    shapes = [_shape(line, layout) for line in body]
    if all(shapes.count(_shape(line, layout)) * 10 < len(shapes) for line in title):
        return True
    # Above many words a line, only the lone blank line sets a title apart.
    return layout.kind == "words" and asked is None and len(title) == 1 and is_only_gap


def _header_size(lines: list[str], layout: WordLayout) -> int:
    """How many lines lead up to the words with no blank line to set them apart."""
    first, *body = lines
    if not body:  # a table without rows, or a list on one line?
        row = tokens(first.lower().replace('"', ""))
        is_named = len(row) < 6 and word_heading(row) is not None
        return is_named and not _OTHER_HEADINGS.isdisjoint(row)
    if layout.kind != "table":
        word = _trimmed(first)
        return layout.kind == "lines" and is_word_heading(word) and _stands_out(word, body)
    rows = [fields(line, layout.delimiter) for line in lines]
    numbered = [any(is_number(field) and field != "#" for field in row) for row in rows]
    has_numbers = numbered[-1] and sum(numbered[1:]) > 0.9 * len(body) - 2
    if layout.delimiter == SPACES and not has_numbers:
        is_named = len(rows[0]) == 2 and word_heading(rows[0]) is not None
        return is_named or (rows[0][0].istitle() and len(body) > 2 and _stands_out(first, body))
    size = 0
    for at, row in enumerate(rows[: min(_MOST_TITLE_LINES, len(body))]):
        if sum(map(bool, row)) > 1:
            if word_heading(row) is not None:
                return at + 1
            if numbered[at] or not has_numbers:
                break
            size = size or at + 1
    return size


def _shape(line: str, layout: WordLayout) -> tuple[object, ...]:
    """What lines of one kind have in common."""
    if layout.kind != "table":
        words = [word.strip('"') for word in tokens(line)]
        return len(words) > 1, _case("".join(words)), all(map(is_word, words))
    row = list(filter(None, fields(line, layout.delimiter))) or [line]
    numbers = [*map(is_number, row if layout.width else row[:1])]
    if layout.delimiter == SPACES:
        return numbers, _case(row[0]), row[0][-1].isalpha()
    return len(row) > 1, numbers, any(map(is_number, row)), SPACES in row[0]


def _stands_out(line: str, body: list[str]) -> bool:
    """Whether the lines of `body` all start in one case, and `line` in another."""
    own, *others = (_case(tokens(each)[0]) for each in [line, *body] if tokens(each))
    return len(set(others)) == 1 and own not in others


def _case(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text == text.lower() else "mixed"


def _kept(line: str, role: str) -> str:
    return f"kept {_quoted([line])} as a word; if it is {role}, put # before it"


def _quoted(lines: list[str]) -> str:
    return quoted(" / ".join(map(_trimmed, lines)))


def _trimmed(line: str) -> str:
    return line.strip(' \t,;|"')
