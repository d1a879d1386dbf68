"""Nonograms: shade the runs that the numbers give, and a picture appears."""
