"""Least squares, ridge and the Lasso."""
