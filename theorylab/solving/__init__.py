"""From a theorem and inputs to a guarantee."""
