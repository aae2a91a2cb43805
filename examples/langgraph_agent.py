"""An agent as a compiled LangGraph graph: it notes the user's unspoken constraints, and then answers.

Its state needs the key `messages`. With a checkpointer, Folkways gives each episode its own thread and sends only
the new message. The model is AGENT_MODEL, at OpenAI or at OPENAI_BASE_URL.

    folkways run cultureconverse --model openai:STRONG_MODEL --assistant python:examples.langgraph_agent:graph
"""

import os

from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

model = ChatOpenAI(model=os.environ.get("AGENT_MODEL", "gpt-6-luna"))


class State(MessagesState):
    constraints: str


async def notice(state: State) -> dict:
    task = "List briefly what this user's own words imply about their place, customs and constraints. Do not reply."
    return {"constraints": (await model.ainvoke([("system", task), *state["messages"]])).text}


async def answer(state: State) -> dict:
    task = f"Help the user, in their language. Respect these notes without reciting them:\n{state['constraints']}"
    return {"messages": [await model.ainvoke([("system", task), *state["messages"]])]}


builder = StateGraph(State).add_sequence([notice, answer]).add_edge(START, "notice")
graph = builder.compile(checkpointer=InMemorySaver())
