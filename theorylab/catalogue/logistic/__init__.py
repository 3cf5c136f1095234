"""Logistic regression, plain and with an l1 penalty."""
