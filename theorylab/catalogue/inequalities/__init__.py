"""Tail bounds, maximal inequalities and covering numbers, on which other proofs rest."""
