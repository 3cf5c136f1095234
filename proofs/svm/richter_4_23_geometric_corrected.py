"""Machine checks for ``richter:4.23-geometric-corrected``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 10**4, "C": 1, "q": 0.5, "eta1": 0.25}

OBLIGATIONS = (
    Equal("1: the equation for x, in logarithms", "x*log(1/q)", "log(n*eta1^2*C*q/(1 - q))"),
    Implies(
        "2: the two terms at the chosen cut",
        "max(1, ceil(x))/n + eta1*y <= bound",
        given=("n*y^2 <= 1/(n*eta1^2)",),
        keep=("x",),
    ),
)
