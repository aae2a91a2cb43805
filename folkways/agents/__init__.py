"""The agents that recipes share: stateless callables over a view and a transcript, each bound to a model by role.

assistant.py, controls.py, user_simulator.py, writer.py and critic.py call models. turn_checks.py and leak_check.py
check text by code. prompting.py renders the prompts, and schemas.py builds the structured outputs.
"""
