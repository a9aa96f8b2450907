"""When a command uses the user's own words: without -d, and without --no-config."""

from boggle._system.folders import config_folder
from boggle.cli.config.defaults import is_config_ignored
from boggle.cli.options.words import WordSource
from boggle.game.own_words import OwnLists, OwnWords
from boggle.language import ENGLISH


def own_lists(source: WordSource) -> OwnLists | None:
    """The lists that go with these words, if any do. --add and --exclude beat them."""
    if source.files or is_config_ignored() or (folder := config_folder()) is None:
        return None
    fixed = set(source.words_in(source.add + source.exclude))
    return OwnLists(folder, source.language or str(ENGLISH.code), source.spelling, fixed)


def with_own_words(source: WordSource) -> WordSource:
    lists = own_lists(source)
    return as_options(source, lists.in_force()) if lists else source


def as_options(source: WordSource, own: OwnWords) -> WordSource:
    """`source`, as if `own` had been given with --add and --exclude."""
    return source._replace(add=source.add + own.allowed, exclude=source.exclude + own.banned)
