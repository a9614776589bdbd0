"""Badges for skill: what earns each, and those that a player has earned."""
