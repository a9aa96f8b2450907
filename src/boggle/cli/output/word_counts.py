"""Prints what `boggle score --by-word` shows."""

import json
from collections.abc import Iterator, Mapping


def word_count_lines(counts: Mapping[str, int], output_format: str) -> Iterator[str]:
    if output_format == "csv":
        yield "word,board_count"  # a word is only letters, so it needs no quotes
    for word, count in counts.items():
        if output_format == "jsonl":
            yield json.dumps({"word": word, "board_count": count})
        else:
            yield f"{word},{count}" if output_format == "csv" else f"{word}\t{count}"
