"""Experiments on kernel ridge regression."""
