"""Model providers, and the layers between them and an agent: retries, limits, structured output, the call log."""
