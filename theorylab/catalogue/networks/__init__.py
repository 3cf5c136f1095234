"""Sparse ReLU networks."""
