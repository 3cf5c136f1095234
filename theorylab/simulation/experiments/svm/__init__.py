"""Experiments on support vector machines."""
