"""The words of release 1.1.0, on which a proof that it began must go on.

data/en/words-1.1.0.tsv has each word whose level has changed since, with its level then: 0 if the
list lacked it. scripts/build_word_list.py keeps the file up to date.
"""

from collections.abc import Iterator
from importlib.resources import files

from boggle.language import EVERYDAY_LEVEL
from boggle.lexicon import Lexicon


def as_they_may_have_been(lexicon: Lexicon, common: bool) -> Iterator[Lexicon]:
    """What 1.1.0 may have had for `lexicon`, or with `common` for its everyday words.

    A lexicon does not tell how it was made, so the caller must know the right one by its digest.
    """
    lines = (files("boggle") / "data/en/words-1.1.0.tsv").read_text("utf-8").splitlines()
    levels = {word: int(level) for word, level in map(str.split, lines)}
    everyday = {word for word, level in levels.items() if 0 < level <= EVERYDAY_LEVEL}
    if not common:
        yield lexicon.edited(exclude=[word for word, level in levels.items() if not level])
    # Without `common`, the caller may have chosen the everyday words already.
    restored = [word for word in everyday if word in lexicon or not common]
    now = lexicon.common() if common else lexicon
    yield now.edited(add=restored, exclude=levels.keys() - everyday)
