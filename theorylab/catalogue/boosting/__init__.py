"""Weighted votes of stumps and trees."""
