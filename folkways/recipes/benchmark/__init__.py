"""Outside benchmarks: each question is put to each assistant, and code marks the answer against the key.

recipe.py has the one stage. answers/ reads the answer out of a reply, and metrics.py marks it and says what is
reported. upgrade.py marks again the runs that older releases stored. The loaders are in folkways/knowledge/benchmarks/.
"""
