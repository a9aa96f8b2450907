"""Tells the titles and headers at the top of a word list from its first words.

A line is dropped only if it differs in kind from those below, and a note always quotes it.
"""

from boggle._text.letters import is_word
from boggle._text.phrases import quoted
from boggle.formats.word_layout import (
    Layout,
    LayoutName,
    choose_layout,
    fields,
    is_blank,
    is_number,
    is_word_heading,
    tokens,
    word_heading,
)

MOST_LINES = 12
_MOST_TITLE_LINES = 5  # between blank lines
_MOST_TITLE_WORDS = 24  # on a line
_OTHER_HEADINGS = {"count", "frequency", "freq", "rank", "score", "definition", "meaning"}


def find_preamble(
    head: list[str], rest: list[str], asked: LayoutName | None
) -> tuple[int, Layout, list[str]]:
    """How many lines of `head` come before the words, the words' layout, and notes on the choice.

    `head` is the file's first lines and `rest` a sample of the others.
    """
    notes = []
    start = _after_blanks(head, 0)
    while True:
        end = next((at for at in range(start, len(head)) if is_blank(head[at])), None)
        if end is None or end - start > _MOST_TITLE_LINES:
            break
        following = _after_blanks(head, end)
        below = head[following:] + rest
        if not _filled(below):
            break
        title = head[start:end]
        if not _is_title(title, below, asked):
            if len(title) == 1 and is_word(title[0]) and not _has_gaps(below):
                notes.append(_kept(title[0], "a title"))
            break
        notes.append(f"skipped the title {quoted(' / '.join(map(_trimmed, title)))}")
        start = following

    lines = _filled(head[start:] + rest)
    if not lines:  # their words lie past the part that was sampled
        return 0, Layout("words"), []
    layout = choose_layout(lines, asked)
    if count := _header_lines(lines, layout):
        filled = [at for at in range(start, len(head)) if not is_blank(head[at])][:count]
        if len(filled) == count:
            start = filled[-1] + 1
            notes.append(f"skipped the header {quoted(' / '.join(map(_trimmed, lines[:count])))}")
    elif layout.kind == "lines" and len(lines) > 1 and is_word_heading(_trimmed(lines[0])):
        notes.append(_kept(lines[0], "a header"))
    return start, layout, notes


def _is_title(title: list[str], below: list[str], asked: LayoutName | None) -> bool:
    body = _filled(below)
    layout = choose_layout(body, asked)
    words = [token.strip('"') for line in title for token in tokens(line)]
    if len(words) == len(title):
        return len(title) == 1 and _is_one_word_title(words[0], body, layout)
    if len(words) > _MOST_TITLE_WORDS * len(title):
        return False
    shapes = [_shape(line, layout) for line in body]
    if all(shapes.count(_shape(line, layout)) * 10 < len(shapes) for line in title):
        return True
    # Above many words a line, only the lone blank line sets a title apart.
    return layout.kind == "words" and asked is None and len(title) == 1 and not _has_gaps(below)


def _is_one_word_title(word: str, body: list[str], layout: Layout) -> bool:
    if word.isdecimal():
        return False  # Hunspell's count
    if not is_word(word) or is_word_heading(word):
        return True
    if layout.kind == "table" and layout.delimiter != " ":
        return all(layout.delimiter in line for line in body)
    return not word.islower() and _stands_out(word, body)


def _header_lines(lines: list[str], layout: Layout) -> int:
    """How many lines lead up to the words with no blank line to set them apart."""
    first, body = lines[0], lines[1:]
    if not body:  # a table without rows, or a list on one line?
        row = tokens(first.lower().replace('"', ""))
        headed = len(row) < 6 and word_heading(row) is not None
        return int(headed and not _OTHER_HEADINGS.isdisjoint(row))
    if layout.kind == "lines":
        return int(is_word_heading(_trimmed(first)) and _stands_out(_trimmed(first), body))
    if layout.kind != "table":
        return 0
    rows = [fields(line, layout.delimiter) for line in lines]
    has_numbers = sum(any(map(is_number, row)) for row in rows[1:]) > 0.9 * len(body) - 2
    has_numbers = has_numbers and any(map(is_number, rows[-1]))
    if layout.delimiter == " " and not has_numbers:
        headed = len(rows[0]) == 2 and word_heading(rows[0]) is not None
        start = tokens(first)[0]
        return int(headed or (start.istitle() and len(body) > 2 and _stands_out(start, body)))
    count = 0
    for at, row in enumerate(rows[: min(_MOST_TITLE_LINES, len(body))]):
        if len(list(filter(None, row))) > 1:
            if word_heading(row) is not None:
                return at + 1
            if not has_numbers or any(is_number(field) and field != "#" for field in row):
                break
            count = count or at + 1
    return count


def _shape(line: str, layout: Layout) -> tuple[object, ...]:
    """What lines of one kind have in common."""
    if layout.kind == "table":
        row = list(filter(None, fields(line, layout.delimiter)))
        numbers = [*map(is_number, row[: 1 if layout.width is None else None])]
        if layout.delimiter != " ":
            return len(row) > 1, numbers, any(map(is_number, row)), " " in "".join(row[:1])
        return numbers, _case(row[0]), row[0][-1].isalpha()
    words = tokens(line)
    return len(words) > 1, _case("".join(words)), all(is_word(word.strip('"')) for word in words)


def _case(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text == text.lower() else "mixed"


def _stands_out(word: str, body: list[str]) -> bool:
    """Whether the lines of `body` all start in one case, and `word` is in another."""
    cases = {_case(tokens(line)[0]) for line in body}
    return len(cases) == 1 and _case(word) not in cases


def _kept(line: str, role: str) -> str:
    return f"kept {quoted(_trimmed(line))} as a word; if it is {role}, put # before it"


def _trimmed(line: str) -> str:
    return line.strip(' \t,;|"')


def _filled(lines: list[str]) -> list[str]:
    return [line for line in lines if not is_blank(line)]


def _after_blanks(lines: list[str], start: int) -> int:
    return next((at for at in range(start, len(lines)) if not is_blank(lines[at])), len(lines))


def _has_gaps(lines: list[str]) -> bool:
    """Whether a blank line stands above one that is not."""
    blanks = list(map(is_blank, lines))
    return blanks != sorted(blanks)
