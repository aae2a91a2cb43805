"""The `local:` back end. Importing a module here imports torch."""
