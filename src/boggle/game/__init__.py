"""The game, with no I/O: `deal` a round, let players enter words and ask for hints, finish it."""

import lazy_loader

# The names stand in __init__.pyi, and load on first use: `define` need not wait for numpy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
