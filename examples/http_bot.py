"""An agent that wraps a stateful HTTP bot: the server keeps the history, under a session id.

Accepting `conversation_id` tells Folkways so. Each episode then gets a fresh id, and one that was interrupted
starts again under a new id. Point BOT_URL at your bot, or start the toy one beside this file:

    python examples/http_bot_server.py &
    folkways run cultureconverse --model openai:STRONG_MODEL --assistant python:examples.http_bot:agent
"""

import json
import os
import urllib.request


def agent(messages: list[dict[str, str]], conversation_id: str) -> str:
    body = json.dumps({"session": conversation_id, "message": messages[-1]["content"]}).encode()
    url = os.environ.get("BOT_URL", "http://127.0.0.1:8765/chat")
    request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=60) as response:
        return json.load(response)["reply"]
