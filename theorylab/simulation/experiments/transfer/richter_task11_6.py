"""The experiment for ``richter:task11-6``."""

from theorylab.simulation.experiments.transfer._adversary import noise_experiment

EXPERIMENT = noise_experiment((0.37, 0.41), squared=True)
