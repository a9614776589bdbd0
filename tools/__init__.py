"""The build, the benchmark and the generators of art and sound."""
