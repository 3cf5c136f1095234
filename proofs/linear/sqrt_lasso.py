"""Machine checks for ``sqrt-lasso``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 2000, "d": 1000, "s": 3, "sigma": 1, "re": 1}

_SIGNS = ("a >= 0", "b >= 0", "tau > 0", "r >= 0", "lam0 > 0")
_OBJECTIVES = ("r <= tau + lam*(a - b)", "r >= tau - lam0*(a + b)")
_OPTIMALITY = "e2 <= lam0*tau*(a + b) + lam*r*(a - b)"

# The inequalities are homogeneous in the size of the noise, so some checks take tau = 1.
OBLIGATIONS = (
    Equal("1: the dimension of the noise", "m", "n - intercept"),
    Equal(
        "1: the union bound over the cosines, the norm and the mean of the noise",
        "d*f_tail((m - 1)*lam0^2/(1 - lam0^2), 1, m - 1) + p + intercept*p",
        "failure",
        keep=("m",),
    ),
    Implies("2: the error lies in the cone", "b <= 3*a", (*_SIGNS, *_OBJECTIVES), keep=("lam0",)),
    Implies(
        "4: the case a >= b",
        "e2 <= (lam + lam0)*tau*a + lam^2*a^2",
        (*_SIGNS, "a >= b", _OBJECTIVES[0], _OPTIMALITY),
        let={"tau": 1},
        keep=("lam0",),
    ),
    Implies(
        "4: the case a < b",
        "(lam - lam0)*e2 <= 2*lam*lam0*tau*a",
        (*_SIGNS, "a < b", "(lam - lam0)*b <= (lam + lam0)*a", _OPTIMALITY),
        let={"tau": 1},
        keep=("lam0",),
    ),
    Implies(
        "5: either case bounds the error by tau kappa times its factor",
        "err*(1 - c^2*kappa^2) <= kappa*factor",
        (
            "err >= 0",
            "kappa > 0",
            "factor > 0",
            "0 <= a <= kappa*err",
            "err^2 <= factor*a + c^2*a^2",
        ),
    ),
    Equal(
        "5: that maximum is w",
        "w",
        "max((lam + lam0)/max(0, 1 - lam^2*kappa^2), 2*lam*lam0/(lam - lam0))",
        let={"kappa": "sqrt(s/re)"},
        keep=("lam0",),
    ),
    Implies(
        "6: the sizes of the noise and of its mean",
        "tau2*w^2*s/re + intercept*mean2 <= bound",
        ("0 < p < 1", "tau2 <= sigma^2*chi2_upper(p, m)/n", "mean2 <= sigma^2*chi2_upper(p, 1)/n"),
        keep=("p", "m", "w"),
    ),
)
