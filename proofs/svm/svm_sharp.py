"""Machine checks for ``svm-sharp``."""

from dataclasses import replace

from theorylab.proofs.obligations import Equal, Implies
from theorylab.proofs.svm import svm, svm_ball

WITNESS = svm.WITNESS

OBLIGATIONS = (
    Equal("1: the quadratic at lam rho^2", "(1 - w)*lam*rho^2 - lam*norm^2", "m*lam*rho^2"),
    Implies(
        "1: the condition on lam puts the level set in the ball",
        "m*lam*rho^2 >= 2*k*r + b",
        given=("k >= 0", "b > 0", "r >= 0", "r^2 == lam*rho^2"),
        keep=("k", "b", "m"),
    ),
    *(replace(check, step=f"2: svm-ball, step {check.step}") for check in svm_ball.DEVIATION),
    Implies(
        "3: the bound solves the quadratic",
        "w*bound + 2*k*r + b + lam*norm^2 <= bound",
        given=("k >= 0", "b > 0", "r >= 0", "r^2 == bound"),
        keep=("k", "b"),
    ),
)
