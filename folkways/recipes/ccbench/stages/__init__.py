"""The stages, in order: screening.py, histories.py, checklists.py, answers.py and twins.py.

upstream.py reads what the earlier ones have delivered. pack_drafting.py runs alone.
"""
