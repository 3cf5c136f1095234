"""Machine checks for ``richter:task26-corrected``."""

from theorylab.proofs.obligations import Implies

WITNESS = {"C": 1, "N": 10}

OBLIGATIONS = (
    Implies(
        "1 and 2: the rise of u lies between two levels",
        "abs(rise - C*i/N) <= bound",
        given=("rise >= C*i/N", "rise <= C*(i + 1)/N"),
    ),
)
