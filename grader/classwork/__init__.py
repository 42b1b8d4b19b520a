"""A class from its download to its report folder: the work behind `grade` and `export`."""
