"""Ball arithmetic, quantiles, safe rounding, one root finder and one minimiser."""
