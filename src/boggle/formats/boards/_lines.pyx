"""Reads and writes boards one a line, at a small part of the cost of scoring them."""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy

from boggle._core.memory cimport resized


cdef enum:
    QU = 16  # the codes of board.STANDARD_TILES
    PLAIN_Q = 26
    HOLE = 27
    LONGEST_LINE = 1 << 16  # a longer one is left to the board reader, which knows the limits
    MOST_DIGITS = 20

# A row of the table that `scan` fills.
cdef struct Line:
    int64_t start, end  # in the text, without the line feed
    int64_t first_code
    int64_t rows, cols  # 0 if the line is not plain

cdef struct Piece:
    const char* text
    size_t size


def scan(
    bytes text not None,
    uint8_t bare_q,
    int64_t wanted_rows,
    int64_t wanted_cols,
    int64_t[:, ::1] lines not None,
    uint8_t[::1] codes not None,
):
    """Fill in a Line for each line feed of `text`, and the tiles of the plain lines in `codes`.

    A *plain* line is a to z, Qu, [q] and full stops, in one run or in equal rows that are parted by
    / or by a space. It is read just as the board reader would; all else is left to that reader.
    The wanted shape is 0 by 0 if any will do. `bare_q` is the code that a q by itself gets.
    """
    cdef const uint8_t* chars = text
    cdef const uint8_t* feed
    cdef int64_t size = len(text), start = 0, used = 0, number
    cdef Line* line
    if lines.shape[1] != 5 or codes.shape[0] <= size:
        raise ValueError("the arrays do not fit the text")
    with nogil:
        for number in range(lines.shape[0]):
            feed = <const uint8_t*>memchr(chars + start, b"\n", size - start)
            if feed == NULL:
                raise ValueError("the text has too few lines")
            line = <Line*>&lines[number, 0]
            line[0] = Line(start, feed - chars, used, wanted_rows, wanted_cols)
            if not read_line(chars + start, feed, bare_q, &codes[used], line):
                line.rows = line.cols = 0
            used += line.rows * line.cols
            start = feed - chars + 1


cdef bint read_line(
    const uint8_t* at, const uint8_t* end, uint8_t bare_q, uint8_t* codes, Line* line
) noexcept nogil:
    """Whether the line is plain. `line` comes with the wanted shape, and gets the one found."""
    cdef int64_t count = 0, rows = 0, cols = 0
    cdef uint8_t letter, separator = 0
    if not 0 < end - at <= LONGEST_LINE:
        return False
    # Looking ahead is safe, as the line feed at `end` matches nothing.
    while at < end:
        letter = (at[0] | 32) - <uint8_t>b"a"
        if letter == QU:
            if at[0] == b"Q" and at[1] == b"u":
                at += 1
            else:
                letter = bare_q
        elif letter >= 26:
            if at[0] == b"/" or at[0] == b" ":
                if separator == 0:
                    separator, cols = at[0], count
                rows += 1
                if at[0] != separator or count != rows * cols:
                    return False
                at += 1
                continue
            if at[0] == b".":
                letter = HOLE
            elif at[0] == b"[" and at[1] == b"q" and at[2] == b"]":
                letter = PLAIN_Q
                at += 2
            else:
                return False
        codes[count] = letter
        count += 1
        at += 1

    if separator == 0:
        rows, cols = line.rows, line.cols
        if rows == 0:
            while rows * rows < count:
                rows += 1
            cols = rows
    else:
        rows += (end - 1)[0] != separator
        # Spaces may also part tiles, where the groups are short, or as many as the wanted cells.
        if separator == b" " and (cols < 3 or rows < 2):
            return False
    if line.rows and (line.rows != rows or line.cols != cols):
        return False
    line.rows, line.cols = rows, cols
    return count == rows * cols and count > 0


def write(
    const uint32_t[:, :, ::1] grids not None,
    tuple tiles not None,
    tuple glue not None,
    const int64_t[:, ::1] tallies=None,
):
    """A line for each grid, as bytes, with `tiles[code]` for each of its codes.

    `glue` is what stands: before the board, between two tiles, between two rows, after the board,
    between the two numbers of its tally (if there are tallies), and at the end of the line.
    """
    cdef Py_ssize_t count = grids.shape[0], rows = grids.shape[1], cols = grids.shape[2]
    cdef Py_ssize_t board, row, col, code, kinds = len(tiles)
    if len(glue) != 6 or not all([type(piece) is bytes for piece in tiles + glue]):
        raise ValueError("the tiles and the six pieces of glue must be bytes")
    if tallies is not None and (tallies.shape[0] != count or tallies.shape[1] != 2):
        raise ValueError("the tallies do not fit the grids")
    cdef size_t widest_cell = max(map(len, tiles)) + len(glue[1]) + len(glue[2])
    cdef size_t longest = rows * (cols + 1) * widest_cell + sum(map(len, glue)) + 2 * MOST_DIGITS
    cdef Piece* pieces = NULL
    cdef Piece* joints
    cdef char* text = NULL
    cdef char* out
    try:
        pieces = <Piece*>resized(NULL, kinds + 6, sizeof(Piece))
        for code, piece in enumerate(tiles + glue):
            pieces[code] = Piece(<bytes>piece, len(piece))
        joints = pieces + kinds
        out = text = <char*>resized(NULL, count, longest)
        with nogil:
            for board in range(count):
                for row in range(rows):
                    out = put(out, joints[2 if row else 0])
                    for col in range(cols):
                        code = grids[board, row, col]
                        if code >= kinds:
                            raise ValueError("a grid has a code without a tile")
                        out = put(put(out, joints[1]) if col else out, pieces[code])
                out = put(out, joints[3])
                if tallies is not None:
                    out = put(put_number(out, tallies[board, 0]), joints[4])
                    out = put_number(out, tallies[board, 1])
                out = put(out, joints[5])
        return PyBytes_FromStringAndSize(text, out - text)
    finally:
        free(pieces)
        free(text)


cdef inline char* put(char* out, Piece piece) noexcept nogil:
    if piece.size == 1:  # by far the most usual, and much quicker than a call
        out[0] = piece.text[0]
    elif piece.size:
        memcpy(out, piece.text, piece.size)
    return out + piece.size


cdef char* put_number(char* out, uint64_t number) noexcept nogil:
    if number >= 10:
        out = put_number(out, number // 10)
    out[0] = <char>b"0" + number % 10
    return out + 1
