"""Hunt the thimble: press squares until you find it. A near one is warm."""
