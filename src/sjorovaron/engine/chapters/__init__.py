"""The rules, a file for each chapter of docs/rules.md. From outside the engine, go through `analysis`."""
