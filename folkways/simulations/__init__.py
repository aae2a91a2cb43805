"""The engine, which runs any recipe.

A config (`config`) is turned into a plan for each stage (`planner`). A session (`session`, or `rescore` for a further
judge) hands the plans to the `runner`, which starts their episodes and stores the results. An `executor` runs or scores
one episode, in this process or on Ray (`distributed`).
"""
