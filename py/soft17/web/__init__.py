"""The page. docs/contributors/architecture.md has its map."""
