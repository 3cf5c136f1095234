"""Machine checks for ``ols-closed-form``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 200, "d": 5, "sigma": 1}

OBLIGATIONS = (
    Equal("1: the degrees of freedom", "m", "n - d + 1"),
    Equal("2: the two failure probabilities add up", "2*exp(-t)", "failure"),
    Implies(
        "3: the quotient of the two bounds",
        "sigma^2*U/V <= bound",
        given=("t > 0", "0 <= U <= d + 2*sqrt(d*t) + 2*t", "V >= m - 2*sqrt(m*t)"),
        keep=("m", "t"),
    ),
)
