"""What the card table shows, as JSON. The page has no rules and no words of its own."""
