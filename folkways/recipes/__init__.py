"""One folder for each paper. No recipe imports another, and the layers below find them through core/registry.py."""
