"""Machine checks for ``kernel-complexity``."""

from theorylab.proofs.obligations import Implies

WITNESS = {"n": 100, "r": 0.3, "R": 1, "mu": [1, 0.1]}

OBLIGATIONS = (
    Implies(
        "3: the slope of one eigenvalue's term",
        "nu/(nu + l) <= low/(low + l) + (nu - low)/l",
        ("0 <= low <= nu",),
    ),
    Implies(
        "2 to 4: Cauchy-Schwarz and Jensen, with the free directions",
        "G <= bound",
        ("0 <= D0 <= total(mu/(mu + l)) + residual_trace/l", "G^2 <= (r^2 + l*R^2)*(free + D0)/n"),
    ),
)
