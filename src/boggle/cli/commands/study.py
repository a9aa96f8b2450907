"""`boggle study`: the words most worth learning."""

import shutil
import textwrap
from collections.abc import Iterator

import click

from boggle._text.phrases import counted
from boggle._text.spelling import as_written, commonest, word_json
from boggle._text.tiles import display_width
from boggle.cli import options
from boggle.cli.options.dice import dice_options, note_foreign_dice
from boggle.cli.options.own_words import with_own_words
from boggle.cli.options.words import WordSource, everyday_words, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.dice import resolve_dice
from boggle.game.definitions import headings, senses_in, wiktionary_url
from boggle.game.history.database import HistoryError
from boggle.game.history.store import Experience, load_experience
from boggle.game.result import WordToLearn, history_language
from boggle.game.study import words_to_learn
from boggle.language import Language
from boggle.lexicon import language_of
from boggle.rules import resolve_rules, spelling_under

_WIDEST = 120


@click.command("study", cls=exits.Command, epilog="\b\nExample:\n  boggle study --top 10 --size 5")
@click.option(
    "--top",
    type=click.IntRange(1, 1_000_000),
    default=20,
    show_default=True,
    metavar="N",
    help="How many words to list.",
)
@dice_options
@options.common_option
@options.rules_options
@word_list_options
@options.format_option("text", "json")
def command(
    *,
    top: int,
    size: tuple[int, int] | None,
    dice_name: str | None,
    common: bool,
    rules: str,
    min_length: int | None,
    word_source: WordSource,
    output_format: str,
) -> None:
    """List the words most worth learning: those on the most boards that you have never found.

    Each comes with its share of the boards, how often you have missed it, and its meaning.
    """
    refuse_two_readers({"the dice": [dice_name], "the word list": word_source.files})
    least = resolve_rules(rules, min_length).min_length
    note_foreign_dice(dice_name, word_source)
    word_source = with_own_words(word_source)
    lexicon = word_source.load()
    spelling, language = spelling_under(rules, word_source.spelling), language_of(lexicon)
    dice = resolve_dice(dice_name, size, lexicon=lexicon, spelling=spelling)
    try:
        past = load_experience(history_language(language))
    except HistoryError as error:
        console.note(str(error), "warning")
        past = Experience()
    lexicon = everyday_words(lexicon, word_source) if common else lexicon
    words = words_to_learn(lexicon, dice, least, past, top)
    if output_format == "json":
        console.print_json({"words": [_json(each, language) for each in words]})
    else:
        print_lines(_text(words, language, dice.shape, has_played=bool(past.boards)))


def _json(each: WordToLearn, language: Language) -> dict[str, object]:
    senses = [sense.to_dict() for sense in senses_in(language, each.word)]
    facts = {"share": each.share, "times_missed": each.times_missed, "senses": senses}
    return word_json(each.word, each.spellings) | facts


def _text(
    words: list[WordToLearn], language: Language, shape: tuple[int, int], *, has_played: bool
) -> Iterator[str]:
    if not words:
        yield "These dice show no word that you have yet to find."
        return
    page, width = Page(), min(shutil.get_terminal_size().columns - 1, _WIDEST)
    yield "The words on the most {}x{} boards".format(*shape) + (
        " that you have never found." if has_played else "."
    )
    for each in words:
        shown = as_written(each.word, each.spellings)
        missed = f", missed {counted(each.times_missed, 'time')}" * bool(each.times_missed)
        gap = " " * max(2, 10 - display_width(shown))
        meanings = list(headings(language, each.word).items())[:1]
        yield ""
        yield page.strong(shown) + gap + page.faint(f"{each.share:.1%} of boards{missed}")
        for heading, (gloss, *_) in meanings:
            yield textwrap.indent(textwrap.fill(f"{heading}: {gloss}", max(width - 2, 20)), "  ")
        if not meanings:
            yield "  " + wiktionary_url(commonest(each.word, each.spellings), language)
