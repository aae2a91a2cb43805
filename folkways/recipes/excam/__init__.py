"""ExCAM: a judge that reports the cultural errors in an instruction and its output, with no reference.

error_report.py has the report's form and its score, and judge.py the call that gets one. The judge is used:

- recipe.py: on a file of pairs, where report_tables.py gives the meta-evaluation against gold scores.
- scorer.py: on the chats of any other recipe, with --role excam=SPEC.
- standalone.py: in the user's own code.

training/ builds the data set and trains the adapter. annotation.py has what human raters are asked, metrics.py what is
reported, and upgrade.py the corrections to verdicts that older releases stored.
"""
