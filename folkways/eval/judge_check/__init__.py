"""`check judge`: testing a judge on replies whose order is known, and what reports say of the result."""
