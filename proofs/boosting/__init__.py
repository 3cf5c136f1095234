"""Proofs and counterexamples on boosting."""
