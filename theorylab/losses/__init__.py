"""Margin losses: their conditional risks, calibration and psi-transform."""

from theorylab.losses.loss import BUILT_IN, Conditional, Loss, read_loss

__all__ = ["BUILT_IN", "Conditional", "Loss", "read_loss"]
