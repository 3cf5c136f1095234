"""Machine checks for ``kernel-ridge-known-target``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 100, "sigma": 1, "mu": [0.4, 0.05, 0.02], "theta": [0.5, 0.1, 0.05], "lam": 0.01}

_TERMS = {"g": "mu/(mu + lam)", "spread": "sigma^2/n*g^2", "shift": "lam^2*theta^2/(mu + lam)^2"}

OBLIGATIONS = (
    Equal("1: the squared mean of each coordinate", "((g - 1)*theta)^2", "shift", let=_TERMS),
    Equal(
        "1: the mean of the sum",
        "total(shift) + sigma^2/n*total(g^2)",
        "bias + variance",
        let=_TERMS,
    ),
    Equal(
        "2: the sum exceeds the bound with the stated probability",
        "squares_tail(bound, spread, shift)",
        "failure",
        let=_TERMS,
    ),
)
