"""Measurements that are too slow or too noisy for the tests. The manual gives their figures."""
