"""Machine checks for ``richter:task6-2-corrected``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 10_000, "d": 1, "sigma": 1, "lam": 0.5}

OBLIGATIONS = (Equal("1: Chebyshev's bound for d columns", "d*(4*sigma^2/n)/bound^2", "failure"),)
