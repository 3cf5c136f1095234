"""Machine checks for ``gaussian-maximum``."""

from theorylab.proofs.obligations import Equal

WITNESS = {"N": 10, "sigma": 1}

OBLIGATIONS = (
    Equal(
        "2, 3: the bound at the best theta",
        "log(K)/theta + theta*sigma^2/2",
        "bound",
        let={"K": "2*N", "theta": "sqrt(2*log(K))/sigma"},
    ),
)
