"""Experiments on the certificates."""
