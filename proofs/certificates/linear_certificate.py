"""Machine checks for ``linear-certificate``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 100, "p": 5, "sigma_hat": 1, "distance": 0.1}

OBLIGATIONS = (
    Equal(
        "1: the F statistic at the radius",
        "f_tail(n*radius^2/(p*sigma_hat^2), p, n - p)",
        "failure",
        positive=("sigma_hat",),
    ),
    Implies(
        "2: the triangle inequality",
        "error^2 <= bound",
        ("0 <= error <= distance + radius",),
        keep=("radius",),
    ),
)
