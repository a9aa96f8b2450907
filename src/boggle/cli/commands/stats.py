"""`boggle stats`: past rounds."""

import sys
from datetime import date

import click

from boggle.cli import options
from boggle.cli.output import console
from boggle.cli.process import exits
from boggle.game.history.database import HistoryError
from boggle.game.history.stats import summarise
from boggle.game.history.store import load_rounds
from boggle.game.terminal.report import as_text
from boggle.game.terminal.stats_report import summary_lines


@click.command("stats", cls=exits.Command, epilog="\b\nExample:\n  boggle stats --format json")
@options.format_option("text", "json")
def command(output_format: str) -> None:
    """Show your wins, daily streak, best scores, longest words and recent rounds.

    To catch up on a day of the calendar, use: boggle play --daily --date YYYY-MM-DD

    The history is kept in your data folder, or in the folder that BOGGLE_DATA_DIR names.
    """
    try:
        summary = summarise(load_rounds(), date.today())
    except HistoryError as error:
        console.note(str(error), "warning")
        if output_format == "text":
            return
        summary = summarise([], date.today())
    if output_format == "json":
        console.print_json(summary)
    else:
        click.echo(as_text(summary_lines(summary), sys.stdout.encoding))
