"""These modules present results to people and to programs. They know no specs or processes."""
