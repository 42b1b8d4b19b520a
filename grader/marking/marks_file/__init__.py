"""These modules read marks files into the store, and add the grader's questions to them."""
