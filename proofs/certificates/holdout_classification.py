"""Machine checks for ``holdout-classification``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 100, "errors": 10, "candidates": 5}

OBLIGATIONS = (
    Equal(
        "1 and 2: the binomial tails at these odds add up",
        "candidates*f_tail((n - errors)/(errors + 1) * odds, 2*errors + 2, 2*n - 2*errors)",
        "failure",
    ),
    Implies(
        "2: the bound is the error rate with these odds, or 1",
        "p <= bound",
        ("odds > 0", "0 <= p <= 1", "errors >= n or p <= odds*(1 - p)"),
        keep=("odds",),
    ),
)
