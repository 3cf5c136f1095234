"""Proofs and counterexamples: trees."""
