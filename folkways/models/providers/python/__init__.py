"""The provider python:, for a user's own agent."""
