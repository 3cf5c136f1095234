"""Proofs for kernel ridge regression."""
