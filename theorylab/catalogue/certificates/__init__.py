"""Bounds that are computed after fitting, and hold however the fit was chosen."""
