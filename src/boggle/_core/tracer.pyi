from typing import final

from boggle._core.finds import Finds

@final
class TracedFinds(Finds): ...
