"""A former name."""

from boggle.generate.rolling.roller import Roller

Tray = Roller
