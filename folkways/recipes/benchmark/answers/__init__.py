"""Reads the answer out of a model's reply, in any language.

choices.py reads an option, a label or a truth value, at the places that mentions.py marks. short_answers.py reads a few
free words. Both rest on spans.py, which cuts a reply into clauses, and on function_words.py.
"""
