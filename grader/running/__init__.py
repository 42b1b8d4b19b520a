"""Running a program under limits, and reporting facts. Nothing here knows what is right."""
