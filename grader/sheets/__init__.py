"""CSV files and workbooks as spreadsheets and gradebooks save them, and the people in them."""
