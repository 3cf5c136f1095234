"""Machine checks for ``gaussian-maximum-tail``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"N": 10, "sigma": 1}

OBLIGATIONS = (
    Implies("1: the threshold is positive", "bound > 0"),
    Equal("2: the union bound", "2*N*normal_tail(bound/sigma)", "failure"),
)
