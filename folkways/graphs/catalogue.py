"""The papers' graphs by name, for langgraph.json. Their agents come from a run, so elsewhere they can only be drawn."""

from folkways.agents.judges import RUBRICS
from folkways.graphs.authoring import scenario_graph
from folkways.graphs.branching import branching_graph
from folkways.graphs.dialogue import dialogue_graph
from folkways.graphs.judging import judging_graph
from folkways.graphs.questions import question_graph
from folkways.graphs.revision import revision_graph
from folkways.graphs.twins import twin_graph

dialogue = dialogue_graph()
history = dialogue_graph(True)
judging = judging_graph(tuple(rubric.name for rubric in RUBRICS))
scenario = scenario_graph()
twin = twin_graph()
question = question_graph()
answer = revision_graph("answer", True)
branching = branching_graph()
plant = revision_graph("plant")
