"""Spelling: how text becomes the letters of words and of tiles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from boggle._text import letters

_TURKISH_CAPITALS: Final = {"i": "İ", "ı": "I"}


class Spelling(NamedTuple):
    """How text is read. The public keywords and flags of the same names become one of these.

    Nobody is asked whether a text is Turkish: the `for_` methods tell it from the text itself.
    """

    fold_accents: bool = False  # mère is mere
    plain_q: bool = False  # a bare q is a Q, and not the Qu tile
    turkish: bool = False  # I is the capital of ı, and İ that of i
    # A language's exceptions to `fold_accents`.
    own_letters: str = ""  # which keep their accents, as the Spanish ñ does
    replacements: tuple[tuple[str, str], ...] = ()  # such as ae for the German ä

    @classmethod
    def of_language(cls, rule: Mapping[str, Any]) -> "Spelling":
        """From the table `spelling` of a language.toml. Accents go, unless it says otherwise."""
        replacements = tuple(rule.get("replacements", {}).items())
        return cls(True, rule["plain_q"], False, rule.get("own_letters", ""), replacements)

    def word(self, text: str) -> str:
        """`text` as a lexicon keeps it."""
        return self.folded(self.for_text(text).lower(text))

    def on_tiles(self, text: str) -> str:
        """`text` as tiles spell it: as a word, but with plain letters for final ones such as ς."""
        return letters.without_final_forms(self.word(text))

    def tile_for(self, letter: str) -> str:
        """The tile that a bare `letter` stands for, on a board or a die."""
        return "qu" if letter == "q" and not self.plain_q else letter

    def lower(self, text: str) -> str:
        """The first half of `word`: lower case, with the accents still on."""
        return letters.lower_case(self.dotless(text))

    def folded(self, text: str) -> str:
        """The second half of `word`, for text in lower case."""
        if not self.fold_accents or text.isascii():
            return text
        for letter, replacement in self.replacements:
            text = text.replace(letter, replacement)
        if not self.own_letters:
            return letters.without_accents(text)
        for letter in set(text).difference(self.own_letters):
            text = text.replace(letter, letters.without_accents(letter))
        return text

    def dotless(self, text: str) -> str:
        """`text` with ı for a Turkish I, so that any part of it reads as it does in the whole."""
        return letters.composed(text).replace("I", "ı") if self.turkish else text

    def capitalised(self, tile: str) -> str:
        """The letters of a tile as a die shows them. ß, whose capital is another letter, stays."""
        if self.turkish and tile[0] in _TURKISH_CAPITALS:
            return _TURKISH_CAPITALS[tile[0]] + tile[1:]
        capital = tile.capitalize()
        return capital if letters.normalize(capital) == tile else tile

    def with_plain_q(self, is_wanted: bool = True) -> "Spelling":
        """This spelling, with a plain Q if it has one or one `is_wanted`."""
        return self._replace(plain_q=True) if is_wanted else self

    def with_folding(self, is_wanted: bool) -> "Spelling":
        """This spelling, which drops accents if it has a rule for that or that `is_wanted`."""
        return self._replace(fold_accents=True) if is_wanted else self

    def with_all_accents(self) -> "Spelling":
        """A language's spelling, where each accented letter is a tile of its own."""
        return Spelling(plain_q=self.plain_q)

    def with_no_accents(self) -> "Spelling":
        """A language's spelling, where even its own letters lose their accents."""
        return self._replace(own_letters="")

    def with_tiles(self, tiles: Iterable[str]) -> "Spelling":
        """A language's spelling, for a game that has `tiles`: German Scrabble has an Ä."""
        more = "".join(tile for tile in tiles if self.folded(tile) != tile)
        others = tuple(pair for pair in self.replacements if pair[0] not in more)
        return self._replace(own_letters=self.own_letters + more, replacements=others)

    def for_text(self, text: str) -> "Spelling":
        """For a board, dice or typed words. One İ makes all of them Turkish."""
        return self if text.isascii() else self._turkish_if("İ" in letters.composed(text))

    def for_word_list(self, chunks: Sequence[str]) -> "Spelling":
        """A list is Turkish if İ is common. One İzmir must not turn Iceland into ıceland."""
        dotted = sum(chunk.count(i) for chunk in chunks for i in ("İ", "I\u0307") if i[-1] in chunk)
        return self._turkish_if(dotted > 0 and dotted * 10 >= sum(c.count("I") for c in chunks))

    def for_words_on(self, tiles: Iterable[str]) -> "Spelling":
        """For words that are typed for a board. If it has an ı, an I means that."""
        return self._turkish_if(any("ı" in tile for tile in tiles))

    def for_showing(self, tiles: Iterable[str]) -> "Spelling":
        """For the capitals of a board. One with both i and ı shows them as İ and I."""
        return self._turkish_if({tile[:1] for tile in tiles}.issuperset(_TURKISH_CAPITALS))

    def _turkish_if(self, is_turkish: bool) -> "Spelling":
        return self._replace(turkish=True) if is_turkish else self


USUAL_SPELLING: Final = Spelling()


def as_written(word: str, spellings: Iterable[str]) -> str:
    """What people are shown of `word`, given its true spellings: Masse/Maße for masse.

    Tiles have no case, so Tee stands for tee too.
    """
    distinct: dict[str, str] = {}
    for spelling in spellings:
        distinct.setdefault(spelling.lower(), spelling)
    return "/".join(distinct.values()) or word


def commonest(word: str, spellings: Sequence[str]) -> str:
    """As `as_written`, where there is room for only one."""
    return spellings[0] if spellings else word


def word_json(word: str, spellings: Sequence[str]) -> dict[str, object]:
    """The keys by which a JSON object gives a word."""
    return {"word": word, "spellings": sorted(spellings)} if spellings else {"word": word}
