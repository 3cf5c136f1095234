"""Machine checks for ``subspace-complexity``."""

from theorylab.proofs.obligations import Implies

WITNESS = {"n": 100, "r": 0.3, "k": 3, "M": 10}

OBLIGATIONS = (
    Implies("3: the best exponent", "log_M/b + b/2 == b", ("b > 0", "b^2 == 2*log_M")),
    Implies(
        "1 and 3: the largest mean plus the largest deviation",
        "r*Y/sqrt(n) <= bound",
        ("mean <= chi_mean(k)", "Y <= mean + sqrt(2*log(M))"),
    ),
)
