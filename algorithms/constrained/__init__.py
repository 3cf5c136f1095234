"""Exact least squares over a class of functions."""
