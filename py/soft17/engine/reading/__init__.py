"""Cards, rules and amounts as people type them: one reader for the page, links, command and Python.

Practice links need `text`, `ranks`, `rules` and `amounts` before the first deal: keep those small.
"""
