"""Proofs for linear models."""
