"""Carrying words and annotation from one language to another."""
