"""What can be done at a table. Each command is a function that fills in a Change, or raises Refused."""
