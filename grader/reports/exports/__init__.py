"""These modules write results as the files that gradebooks and spreadsheets take."""
