"""The cards and the app's icons, drawn at build time."""
