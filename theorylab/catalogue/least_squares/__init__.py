"""Least squares over a function class."""
