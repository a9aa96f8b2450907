"""Progress that is redrawn in place, on standard error. Import it only for a terminal."""

import sys
from collections.abc import Sequence
from datetime import timedelta

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from boggle._system.streams import is_terminal, obeys_escapes

_BAR_WIDTH = 40


class _Console(Console):
    def show_cursor(self, show: bool = True) -> bool:
        """Never hide it: any signal that ends or suspends the process would leave it hidden."""
        return super().show_cursor(True) if show else False


class LiveView:
    """Lines that `draw` replaces and `close` removes. It starts no thread."""

    def __init__(self) -> None:
        # Rich would judge a Windows console by standard output, which may be a file.
        is_old_console = sys.platform == "win32" and not obeys_escapes(sys.stderr)
        self._live = Live(
            console=_Console(stderr=True, legacy_windows=is_old_console),
            auto_refresh=False,
            transient=True,
            redirect_stdout=is_terminal(sys.stdout),
        )

    def draw(
        self, text: str, share: float | None, headline: Sequence[tuple[str, str]], seconds: float
    ) -> None:
        """`text` alone, or with a bar: under a headline, or else on one line with the time."""
        content: RenderableType = Text(f"{text}. Ctrl-C stops.", "dim")
        if share is not None:
            bar = ProgressBar(1, share, width=_BAR_WIDTH)
            if headline:
                content = Group(Text.assemble(*headline, no_wrap=True), content, bar)
            else:
                figures = f"{share:4.0%} {timedelta(seconds=int(seconds))}"
                content = Table.grid(padding=(0, 1))
                content.add_row(Text(text, no_wrap=True), bar, Text(figures, no_wrap=True))
        self._live.start()
        self._live.update(content, refresh=True)

    def close(self) -> None:
        self._live.stop()
