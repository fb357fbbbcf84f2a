"""Workers run the clocks of due tables, and update their messages within the budget."""
