"""The simulator. `study` imports the modules that need NumPy and Numba only when it runs."""
