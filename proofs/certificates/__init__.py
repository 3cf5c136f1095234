"""Proofs of the certificates."""
