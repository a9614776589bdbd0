"""Card counting: the systems, their index plays, the count at the table, and the drills."""
