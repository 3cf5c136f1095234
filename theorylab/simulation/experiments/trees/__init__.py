"""Experiments on dyadic trees."""
