"""Machine checks for ``nadaraya-watson``."""

from theorylab.proofs.smoothing import _steps as steps

WITNESS = {"n": 5000, "d": 1, "L": 1, "sigma": 0.5, "F": 0.25}

OBLIGATIONS = (*steps.ERROR_AT_A_POINT, *steps.CELLS, steps.REGRESSION_AVERAGE)
