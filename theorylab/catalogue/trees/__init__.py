"""Dyadic classification trees."""
