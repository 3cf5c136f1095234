"""Machine checks for ``smoother-certificate``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 1000, "L": 1, "sigma": 1, "M": 10, "reach": 0.05, "frobenius": 3, "operator": 1.1}

OBLIGATIONS = (
    Equal("1. The union bound", "M*exp(-u^2/2)", "failure"),
    Implies(
        "3. The triangle inequality",
        "error^2 <= bound",
        (
            "error >= 0",
            "error <= L*reach + noise",
            "noise <= sigma*(frobenius + u*operator)/sqrt(n)",
        ),
        keep=("u",),
    ),
)
