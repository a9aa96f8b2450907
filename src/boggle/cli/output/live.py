"""Progress that is redrawn in place, on standard error. Import it only for a terminal."""

import sys
import time
from datetime import timedelta

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from boggle._system.streams import is_terminal, obeys_escapes

_SECONDS_BETWEEN_DRAWINGS = 0.1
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

    def draw(self, content: RenderableType) -> None:
        self._live.start()
        self._live.update(content, refresh=True)

    def close(self) -> None:
        self._live.stop()


class Bar(LiveView):
    """A description, a bar, the percentage and the time so far."""

    def __init__(self, description: str) -> None:
        super().__init__()
        self._description = description
        self._next_drawing = 0.0

    def show(self, share: float, seconds: float) -> None:
        if time.monotonic() < self._next_drawing:
            return
        self._next_drawing = time.monotonic() + _SECONDS_BETWEEN_DRAWINGS
        figures = f"{share:4.0%} {timedelta(seconds=int(seconds))}"
        line = Table.grid(padding=(0, 1))
        line.add_row(Text(self._description, no_wrap=True), bar(share), Text(figures, no_wrap=True))
        self.draw(line)


def bar(share: float) -> ProgressBar:
    return ProgressBar(1, share, width=_BAR_WIDTH)
