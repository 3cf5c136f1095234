"""From a user's data to a fitted estimator with a guarantee."""
