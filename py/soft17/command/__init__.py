"""What the `soft17` command does."""
