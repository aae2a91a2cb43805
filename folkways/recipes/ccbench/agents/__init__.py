"""CCBENCH's agents: what each role is shown and asked."""
