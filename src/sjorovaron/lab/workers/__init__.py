"""Plays an experiment's games in worker processes, on this machine or on a cluster."""
