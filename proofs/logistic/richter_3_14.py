"""Theorem 3.14 has the hypotheses that make Theorem 3.12 degenerate."""

from theorylab.proofs.logistic.richter_3_12 import refute

__all__ = ["refute"]
