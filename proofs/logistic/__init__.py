"""Proofs and counterexamples on logistic regression."""
