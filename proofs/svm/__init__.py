"""Proofs on support vector machines."""
