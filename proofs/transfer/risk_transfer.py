"""Machine checks for ``risk-transfer``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"r": 0.01, "s": 2, "C_H": 0.5}

OBLIGATIONS = (
    Equal(
        "6: the risk of a wrong score is a mixture of its mean loss and its loss",
        "(1 + x)/2*high + (1 - x)/2*low",
        "(1 - x)*(high + low)/2 + x*high",
    ),
    Implies(
        "6: above the tangent at 0, no wrong score beats the score 0",
        "(1 + x)/2*high + (1 - x)/2*low >= phi0",
        ("0 <= x <= 1", "rise >= 0", "high >= phi0 + rise", "low >= phi0 - rise"),
    ),
    Equal("5: the bound solves the power inequality", "(bound/2)^s", "C_H^s*r", positive=("r",)),
)
