"""Machine checks for ``svm-gamma-polynomial``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 10**4, "C": 0.5, "alpha": 2, "eta1": 0.25}

_POWER = "eta1^2*C*(alpha - 1)*n/4"

OBLIGATIONS = (
    Equal("1: the power of x", "x^(alpha + 1)", _POWER),
    Implies(
        "3: the two terms at the chosen cut",
        "a/n + eta1*y <= bound",
        given=("x > 0", "a <= x + 1", f"n*y^2 <= C*x^2/((alpha - 1)*{_POWER})"),
        keep=("x",),
    ),
)
