"""Machine checks for ``logistic-l1-slow-rate``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 5000, "d": 100, "R": 1, "intercept": 1, "b": 1, "lam": 0.01, "N": 2}

OBLIGATIONS = (
    Equal(
        "1 and 3: the failure probabilities add up",
        "2*(d + intercept)*exp(-2*n*lam0^2) + exp(-t)",
        "failure",
    ),
    Implies("2: the variance of the loss is bounded", "x^2/(1 + x^2/2)^2 <= 1/2"),
    Equal(
        "2: the Chernoff exponent",
        "n*(theta*u - theta^2/(4*(1 - theta)))",
        "t",
        let={"theta": "2*sqrt(t/n)/(1 + 2*sqrt(t/n))"},
        keep=("t",),
        positive=("t",),
    ),
    Implies(
        "3: the level is one of the two that hold",
        "v >= u or (intercept == 0 and 2*n*v^2 >= R^2*t and v >= 0)",
        "t > 0",
        keep=("t", "u"),
    ),
    Implies(
        "4: the basic inequality",
        "risk_fit - risk_true <= bound",
        (
            "0 <= norm <= N",
            "risk_fit <= loss_fit + lam0*(norm + intercept*b)",
            "loss_fit + lam*norm <= loss_true + lam*R + gap",
            "loss_true <= risk_true + v",
        ),
        keep=("lam0", "v"),
    ),
)
