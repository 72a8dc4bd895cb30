"""Sjörövarön."""
