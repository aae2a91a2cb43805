"""The provider openai:, for any OpenAI-compatible endpoint."""
