"""The computer players, which also give the hints."""
