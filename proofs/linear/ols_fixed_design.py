"""Machine checks for ``ols-fixed-design``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 100, "d": 10, "sigma": 1}

OBLIGATIONS = (
    Equal("2: the stated law is that of sigma^2 chi2_d / n", "law", "chi2_tail(x*n/sigma^2, d)"),
    Equal(
        "3: it exceeds the bound with the stated probability",
        "chi2_tail(bound*n/sigma^2, d)",
        "failure",
    ),
)
