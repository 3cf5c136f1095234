"""Machine checks for ``best-subset``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 1000, "sigma": 1, "s": 5, "d": 100, "a": 0}

OBLIGATIONS = (
    Equal(
        "1: the union bound over the supports",
        "binomial(d, s)*chi2_tail(Q, min(2*s, d))",
        "failure",
    ),
    Implies(
        "2 and 3: the basic inequality",
        "h^2 <= bound",
        ("Q >= 0", "h >= 0", "D <= h + a", "h^2 - a^2 <= 2*sigma*sqrt(Q/n)*D"),
        keep=("Q",),
    ),
)
