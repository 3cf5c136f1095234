"""Machine checks for ``ridge``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 200, "d": 20, "sigma": 1, "R": 1, "mu": [1] * 20}

OBLIGATIONS = (
    Equal(
        "2: the singular value bound fails with the stated probability",
        "exp(-(sqrt(n) - sqrt(d) - k*sqrt(n))^2/2)",
        "failure",
    ),
    Implies(
        "3: the two bounds on each eigenvector",
        "x/(x + lam)^2 <= 1/(x + lam) and x/(x + lam)^2 <= 1/(4*lam)",
        given=("x >= 0",),
    ),
    Implies(
        "4 to 7: the variance plus the smaller bias bound",
        "variance + bias <= bound",
        given=(
            "variance <= sigma^2/n * total(mu/(k^2*mu + lam))",
            "bias <= lam^2 * largest(mu/(k^2*mu + lam)) * R^2 * largest(1/(k^2*mu + lam))",
            "bias <= lam^2 * R^2/(4*lam*k^2)",
        ),
        keep=("k",),
    ),
)
