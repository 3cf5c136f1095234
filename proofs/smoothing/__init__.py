"""Proofs and counterexamples: smoothing."""
