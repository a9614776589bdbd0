"""The planner: what a trip costs, how far it can swing, and the chance of going broke."""
