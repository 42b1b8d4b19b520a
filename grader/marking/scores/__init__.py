"""These modules turn automatic scores into final ones, by the teacher's decisions."""
