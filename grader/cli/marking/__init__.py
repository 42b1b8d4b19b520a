"""These are the commands for grading a class and handing its marks on."""
