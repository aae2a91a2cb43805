"""CuCu: a curriculum's learning outcomes become questions, with answers at three levels and in several languages.

recipe.py lists the stages, and graph.py has the loop in which each text is written, checked, graded and revised.

- stages/: a file for each stage, with its agent. inputs.py and upstream.py hold what the stages share.
- review_sheets.py: the workbook in which a person reviews the queries.
- terminology/: holds translations and answers to one rendering of each key term. This part is ours.
- validation/: the paper's checks on the finished data set.
- options.py, metrics.py, export.py: what --set takes, what is reported, and what can be exported.
- hooks.py: the judge outside a run.
"""
