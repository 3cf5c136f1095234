"""Machine checks for ``risk-transfer-margin``."""

from theorylab.proofs.obligations import Implies

WITNESS = {"r": 0.01, "c": 0.1, "psi_c": 0.04}

OBLIGATIONS = (
    Implies(
        "1: beyond the margin, psi is above its chord from 0",
        "2*M <= 2*c*psi/psi_c",
        ("M >= c", "psi_c <= c/M*psi"),
    ),
    Implies("2: the mean", "risk <= bound", ("risk <= 2*c*mean_psi/psi_c", "mean_psi <= r")),
)
