"""Kernel regression, the kernel classifier and naive Bayes."""
