"""Experiments: smoothing."""
