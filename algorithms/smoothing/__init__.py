"""Kernel smoothing: regression, classification and naive Bayes."""
