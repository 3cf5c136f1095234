"""Function classes and their critical radii. The formulas are those of the catalogue."""

from theorylab.complexity import classes

__all__ = ["classes"]
