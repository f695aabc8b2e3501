"""Delta, its relatives and its rivals."""

import lazy_loader

# Imported at once, or else the module of the same name would hide the function.
from polarbook.measures.assortativity import assortativity as assortativity

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
