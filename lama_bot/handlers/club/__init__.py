"""Championships, and nights that are fixed in advance."""
