"""Students' files: finding them, and telling which exercise each is for."""
