"""What simulations draw on: packs, scenarios, curricula, benchmarks, retrieval, and tools for text in any language."""
