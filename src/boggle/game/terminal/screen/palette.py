"""The game's colours. None of them carries a meaning that text or a shape does not carry too."""

from typing import Final, NamedTuple

from textual.theme import Theme

# Each is chosen to keep its hue on a terminal that rounds it to one of 256.
BACKGROUND: Final = "#1d1d25"
PANEL: Final = "#2d2d3a"
TRACK: Final = "#4a4a5e"  # the empty part of a bar
TEXT: Final = "#e8e6e3"
MUTED: Final = "#9494a8"
GOLD: Final = "#ffc94d"
GREEN: Final = "#7fdc8f"
RED: Final = "#ff8577"
BLUE: Final = "#82b8ff"


class DieColours(NamedTuple):
    face: str
    side: str
    ink: str = BACKGROUND


IVORY_DIE: Final = DieColours("#f1edde", "#b5b1a3")
IDLE_DIE: Final = DieColours("#3c3c50", PANEL, "#c6c6d2")  # beside a path that is on show
HOLE_DIE: Final = DieColours(PANEL, BACKGROUND, MUTED)
GOLD_DIE: Final = DieColours(GOLD, "#c9952b")
GREEN_DIE: Final = DieColours(GREEN, "#52ab65")
RED_DIE: Final = DieColours(RED, "#cc6256")
BLUE_DIE: Final = DieColours(BLUE, "#5c8fd4")
BONUS_DICE: Final = {
    "dl": DieColours("#cfeedd", "#8fbfa5"),
    "tl": DieColours("#cfe0fa", "#90a9d1"),
    "4l": DieColours("#c5eef0", "#86bcc0"),
    "dw": DieColours("#fadcc0", "#cfa47c"),
    "tw": DieColours("#f9cfd8", "#cd90a0"),
    "4w": DieColours("#e6d2f7", "#b094c9"),
}

THEME: Final = Theme(
    name="boggle",
    primary=GOLD,
    accent=GOLD,
    success=GREEN,
    warning=GOLD,
    error=RED,
    foreground=TEXT,
    background=BACKGROUND,
    surface=PANEL,
    panel=PANEL,
    variables={"muted": MUTED, "footer-background": PANEL, "footer-key-foreground": GOLD},
)
