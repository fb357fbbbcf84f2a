"""What a club organises: championships, and game nights that are fixed in advance."""
