"""Weighted votes of stumps and small trees."""
