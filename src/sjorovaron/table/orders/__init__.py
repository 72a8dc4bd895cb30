"""What can be done at a table besides moving. Each order is a function that fills in a Change, or refuses."""
