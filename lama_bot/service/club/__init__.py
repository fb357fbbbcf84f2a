"""Running a championship, and a night that is fixed in advance."""
