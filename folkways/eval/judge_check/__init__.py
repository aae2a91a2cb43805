"""`check judge`, and what reports say of its result."""
