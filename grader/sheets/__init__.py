"""CSV files as spreadsheets and gradebooks save them, and the people in them."""
