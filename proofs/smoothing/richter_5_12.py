"""The counterexample to Definition 5.12 as printed."""

import numpy as np

from theorylab.algorithms import KernelNaiveBayes
from theorylab.core import Theorem
from theorylab.proofs.refutation import Counterexample


def refute(theorem: Theorem) -> Counterexample:
    """Compare the two descriptions of the rule on four samples."""
    X, y = np.zeros((4, 1)), np.array([1, 1, 1, -1])
    model = KernelNaiveBayes(h=1).fit(X, y)
    scores = model.predict_proba(X)
    by_argmin, by_sign = model.classes_[scores.argmin(axis=1)], np.sign(2 * scores[:, 1] - 1)
    return Counterexample(
        "Take four samples at one point, three of them of class 1. If both descriptions gave one "
        "rule, they would make equally many mistakes.",
        "The number of training errors of the arg min",
        value=int(np.sum(by_argmin != y)),
        limit=int(np.sum(by_sign != y)),
    )
