"""Machine checks for ``richter:2.7-lambda-corrected``."""

from theorylab.proofs.linear.richter_2_7_lambda import HEURISTIC_RISK
from theorylab.proofs.obligations import Equal

WITNESS = {"n": 100, "d": 10, "sigma": 1, "mu": 1, "b": 10}

OBLIGATIONS = (Equal("1: H equals the bound", HEURISTIC_RISK, "bound"),)
