"""The page: views, input, sound and storage. The only code that reaches the browser."""
