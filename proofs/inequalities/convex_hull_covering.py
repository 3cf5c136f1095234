"""Machine checks for ``convex-hull-covering``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"N": 100, "scale": 0.1}

OBLIGATIONS = (
    Implies("2: enough copies", "1/k <= scale^2"),
    Equal(
        "4: the bound on the binomial coefficient",
        "-k*log(k/(N + k)) - N*log(N/(N + k))",
        "bound",
        keep=("k",),
        positive=("k",),
    ),
)
