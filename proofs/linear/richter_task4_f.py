"""Why the weaker condition of Task 4(f) admits no covariance."""

import numpy as np

from theorylab.core import Theorem
from theorylab.proofs.refutation import Counterexample


def refute(theorem: Theorem) -> Counterexample:
    """Return a negative variance under a matrix that the condition admits."""
    d, rho = 10_001, 1 / 64
    head, last = np.full(d - 1, 1 / np.sqrt(2 * (d - 1))), -1 / np.sqrt(2)
    variance = head @ head + last**2 + 2 * rho * last * head.sum()
    return Counterexample(
        r"Take $s = 1$, $\rho = 1/64$ and $d = 10001$. Let $v$ be the unit vector along "
        r"$(1, \dots, 1, -100)$. The variance $v^\top\Sigma v$ cannot be negative.",
        r"$-v^\top\Sigma v$",
        value=-variance,
        limit=0,
        inputs={"s": 1, "rho": rho, "d": d},
    )
