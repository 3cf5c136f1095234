"""Machine checks for ``stump-covering``."""

from theorylab.proofs.obligations import Equal, Implies

WITNESS = {"d": 3, "scale": 0.1}

OBLIGATIONS = (
    Implies(
        "3: the stumps of one family",
        "m < ceil(4/scale^2) + 1",
        given=("m >= 1", "4*spacing > scale^2", "(m - 1)*spacing <= 1"),
    ),
    Equal("4: all the families", "log(2*d*m)", "bound", let={"m": "ceil(4/scale^2)"}),
)
