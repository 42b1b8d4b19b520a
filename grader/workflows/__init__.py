"""Each module here does one thing that a user asks for, such as grading a class."""
