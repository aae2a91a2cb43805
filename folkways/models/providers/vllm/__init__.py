"""The provider vllm:, which serves a model with vLLM. That runs as a child process, and is never imported."""
