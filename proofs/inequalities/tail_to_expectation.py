"""Machine checks for ``tail-to-expectation``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"A": 1, "B": 1, "C": 1}

OBLIGATIONS = (Equal("4: the moments", "A + B*gamma(3/2) + C*gamma(2)", "bound"),)
