"""Experiments for the inequalities."""
