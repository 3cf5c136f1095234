"""Machine checks for ``dudley``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"n": 1000, "J": 1}

OBLIGATIONS = (
    Equal("4: a link is four times an interval", "2^(k + 1)*eps", "4*(2^k*eps - 2^(k - 1)*eps)"),
    Implies(
        "5: the sum of the three parts",
        "remainder + links <= bound",
        given=("remainder <= 2*eps", "integral <= J", "links <= 4*sqrt(2/n)*integral"),
    ),
)
