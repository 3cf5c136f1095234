"""Proofs and counterexamples on risk transfer."""
