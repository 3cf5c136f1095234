"""Experiments on risk transfer."""
