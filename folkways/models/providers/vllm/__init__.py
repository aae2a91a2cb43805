"""The `vllm:` back end. vLLM runs as a child process, and is never imported."""
