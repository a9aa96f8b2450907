"""The languages that a party's host can choose, whose words load while the party goes on."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final

from boggle._text.phrases import quoted
from boggle.errors import BoggleError
from boggle.game.own_words import OwnLists
from boggle.language import languages
from boggle.lexicon import Lexicon, language_of

OWN_LIST: Final = "own"  # in the place of a code


class LanguageMenu:
    """The party began with `first`. If that `is_own_list`, it is a choice beside its language.

    `load` gives the words of any other language, by its code, and may take seconds.
    `own_lists_of` gives those that the host has allowed and banned in it.
    """

    def __init__(
        self,
        first: Lexicon,
        is_own_list: bool = False,
        own_lists_of: Callable[[str], OwnLists | None] = lambda code: None,
        load: Callable[[str], Lexicon] = Lexicon.default,
    ) -> None:
        self.first: Final = OWN_LIST if is_own_list else language_of(first).code or OWN_LIST
        self.names: Final = {self.first: ""} if self.first == OWN_LIST else {}
        self.names.update({str(each.code): each.facts["own_name"] for each in languages()})
        self.chosen = self.first
        self.own_lists_of: Final = own_lists_of
        self._load = lambda code: first if code == self.first else load(code)
        self._thread = ThreadPoolExecutor(1, "language")
        self._pending: tuple[str, Future[Lexicon]] | None = None

    @property
    def loading(self) -> str | None:
        """The choice that is yet to take effect."""
        return self._pending[0] if self._pending else None

    def ask_for(self, code: str) -> None:
        """Start to load a language, in the place of any that is loading."""
        if code not in self.names:
            raise BoggleError(f"there is no language {quoted(code)}")
        if self._pending:
            self._pending[1].cancel()
        is_new = code != self.chosen
        self._pending = (code, self._thread.submit(self._load, code)) if is_new else None

    def take_loaded(self) -> Lexicon | None:
        """The words that were asked for, once they are ready. Raises what their loading did."""
        if not (self._pending and self._pending[1].done()):
            return None
        (code, job), self._pending = self._pending, None
        lexicon = job.result()
        self.chosen = code
        return lexicon
