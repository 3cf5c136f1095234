"""Experiments on networks."""
