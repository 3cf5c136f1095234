"""The counterexample to Theorem 3.24 uses the squared loss, so it serves for Task 11(6)."""

from theorylab.proofs.transfer.richter_3_24 import refute

__all__ = ["refute"]
