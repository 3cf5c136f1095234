"""Proofs of the inequalities."""
