"""For each family of experiments, the loops that a user would write."""
