"""These modules write the HTML reports."""
