"""The hide list: slurs and obscenities, which the game accepts but never offers."""

from collections.abc import Iterable

from boggle.formats.words.hidden_list import hidden_words

__all__ = ["hidden_words", "without_hidden"]


def without_hidden(words: Iterable[str]) -> list[str]:
    """Those of `words` that the game may play, hint or list as missed."""
    hidden = hidden_words()
    return [word for word in words if word not in hidden]
