"""Machine checks for ``ols-mean``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"n": 200, "d": 5, "sigma": 1}

OBLIGATIONS = (
    Equal("2: the mean of 1/chi2_m", "gamma(m/2 - 1)/(2*gamma(m/2))", "1/(m - 2)"),
    Equal("3: the product of the two means", "sigma^2*d/(m - 2)", "bound", let={"m": "n - d + 1"}),
)
