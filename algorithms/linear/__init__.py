"""Linear estimators and their solvers."""
