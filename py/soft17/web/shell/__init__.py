"""The services that features share: actions, notices, background work, modes and screens."""
