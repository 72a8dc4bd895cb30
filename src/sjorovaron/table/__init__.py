"""One game with its seats: its state, its commands, and what each viewer is told.

It is handed a store, a clock and a way to ask a bot, so the same code runs in a server, a test or a browser.
"""
