"""Making a dungeon, by the deal or by hand. None of this stays loaded in play."""
