"""Machine checks for ``gaussian-tail``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"sigma": 1}

OBLIGATIONS = (
    Implies("1: the shifted exponent", "(x + y)^2 >= x^2 + y^2", given=("x >= 0", "y >= 0")),
    Equal("3: the failure probability", "exp(-(bound/sigma)^2/2)", "failure"),
    Equal("3: the threshold", "sigma*sqrt(2*t)", "bound"),
)
