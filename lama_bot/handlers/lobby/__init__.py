"""Opening a lobby, joining it and dealing."""
