"""Machine checks for ``l1-certificate``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 100, "d": 200, "R": 1, "norm": 1, "residual": 1, "score": 0.1, "overlap": 0.1}

OBLIGATIONS = (
    Equal(
        "1: the union bound over the cosines and the mean of the noise",
        "d*f_tail((n - 2)*lam0^2/(1 - lam0^2), 1, n - 2) + p",
        "failure",
    ),
    Implies(
        "2: the size of the centred noise",
        "w <= tau",
        ("w > 0", "w^2 <= w*residual + lam0*w*(norm + R)"),
        keep=("lam0",),
    ),
    Implies(
        "3: the error of the slopes plus that of the constant",
        "e2 + mean2 <= bound",
        (
            "0 < p < 1",
            "lam0 > 0",
            "0 <= w <= tau",
            "e2 <= lam0*w*(norm + R) + score*R - overlap",
            "(n - 1)*mean2 <= w^2*f_upper(p, 1, n - 1)",
        ),
        keep=("lam0", "tau", "p"),
    ),
)
