"""The experiment for ``richter:2.7-lambda-corrected``."""

from dataclasses import replace

from theorylab.simulation.experiments.linear import richter_2_7_lambda

EXPERIMENT = replace(richter_2_7_lambda.EXPERIMENT, tightness=(0.999999, 1.000001))
