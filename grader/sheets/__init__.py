"""These modules read CSV files and workbooks as spreadsheets save them, and find people in them."""
