"""Machine checks for ``moniri:kernel-radius-corrected``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 2, "sigma": 1, "R": 1, "mu": [1, 0.1]}

OBLIGATIONS = (
    Implies(
        "1: one eigenvalue's term",
        "delta_n^2*nu/(nu + delta_n^2) <= min(delta_n^2, nu)",
        ("nu >= 0",),
    ),
    Equal("1: the sum of those terms", "n*S^2/2", "total(min(delta_n^2, mu))"),
    Implies(
        "2 and 3: the ball of radius 3",
        "G <= bound",
        ("S >= 0", "delta_n^2*D/n <= S^2/2", "G^2 <= (delta_n^2 + 9*delta_n^2)*D/n"),
        keep=("S",),
    ),
)
