"""Machine checks for ``moniri:sparse-radius-corrected``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 1000, "d": 100, "s": 5, "sigma": 1}

OBLIGATIONS = (
    Implies(
        "2: the union of spaces, at this radius",
        "G <= r^2/(2*sigma)",
        (
            "Lambda >= 1",
            "r >= 0",
            "r^2 == 47*sigma^2*s*Lambda/n",
            "G <= r*ratio",
            "ratio^2 <= (sqrt(2) + 2)^2*s*Lambda/n",
        ),
        keep=("r",),
    ),
    Equal("2: this is the statement's radius", "2*sigma*bound", "47*sigma^2*s*log(e*d/s)/n"),
)
