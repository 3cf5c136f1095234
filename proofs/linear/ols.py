"""Machine checks for ``ols``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 200, "d": 5, "sigma": 1}

OBLIGATIONS = (
    Equal(
        "3: the stated law is that of sigma^2 chi2_d / chi2_(n-d+1)",
        "law",
        "f_tail((x/sigma^2)*(n - d + 1)/d, d, n - d + 1)",
    ),
    Equal(
        "4: it exceeds the bound with the stated probability",
        "f_tail((bound/sigma^2)*(n - d + 1)/d, d, n - d + 1)",
        "failure",
    ),
)
