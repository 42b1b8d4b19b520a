"""Results as the files that gradebooks and spreadsheets take."""
