"""Data models, the Monte Carlo engine and one experiment for each theorem."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach(__name__, submodules=["models"])
