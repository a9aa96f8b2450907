"""A Boggle solver and game with a compiled core."""

import lazy_loader

__version__ = "1.2.0"

# The names of __init__.pyi load on first use, so that `wbc` and the help do not wait for numpy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__.remove("errors")  # `boggle.errors` works, but `import *` brings only its classes
