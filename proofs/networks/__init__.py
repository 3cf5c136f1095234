"""Proofs and counterexamples on networks."""
