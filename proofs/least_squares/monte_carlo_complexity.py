"""Machine checks for ``monte-carlo-complexity``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 100, "r": 0.3, "M": 10}

OBLIGATIONS = (
    Equal(
        "1 and 2: concentration with the Lipschitz constant of the mean",
        "exp(-bound^2/(2*r^2/(n*M)))",
        "failure",
    ),
)
