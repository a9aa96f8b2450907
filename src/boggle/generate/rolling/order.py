"""A former name."""

from boggle.generate.rolling.constraints import Constraints

Order = Constraints
