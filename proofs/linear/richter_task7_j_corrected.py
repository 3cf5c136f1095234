"""Machine checks for ``richter:task7-j-corrected``."""

from theorylab.proofs.obligations import Enclosed, Equal

WITNESS = {"n": 100, "d": 10, "sigma": 1}

OBLIGATIONS = (
    Enclosed("2: the factor for each degree of freedom is at most 1", "sqrt(2)*exp(-1/2) <= 1"),
    Equal(
        "1 and 2: the Chernoff exponent at the bound",
        "exp(d/2 - (n*bound^2/(4*sigma^2))/4)",
        "failure",
    ),
)
