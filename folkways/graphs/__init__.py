"""The LangGraph graphs that recipes share: a dialogue, a revision loop, judging, and a plain sequence.

State holds data only; agents and views arrive through the runtime context. nodes.py has the parts for building a graph.
"""
