"""Dyadic trees that minimise the penalised empirical risk globally."""
