"""Machine checks for ``richter:task16-solution-corrected``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"rho": 2, "q": 2, "C": 5, "r": 0.01, "eta1": 0.1}

OBLIGATIONS = (
    Equal("2: the power of t", "r/r^(1/(q + 1))", "r^(q/(q + 1))", positive=("r",)),
    Implies(
        "2: the three terms",
        "2*(rho/eta1 + 1/t)*t*y + C*(rho + 1)^2*y <= bound",
        given=("r > 0", "t > 0", "t <= (rho + 1)^(1/(q + 1))"),
        let={"y": "r^(q/(q + 1))"},
    ),
)
