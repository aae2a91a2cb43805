"""A server that passes every probe of `check model`."""

import json

from tests.support.fake_openai import completion

PLUM = {"fruit": "plum", "shade": "deep", "sweetness": 4}
BASKET = {"kind": "basket", "fresh": True, "price": 3, "fruits": [PLUM, PLUM]}


def capable(request, read=None, cap="max_tokens"):
    if request.schema or "Reply only with" in request.text:
        answer = completion(json.dumps(BASKET))
    elif "Count from" in request.text:
        numbers = list(map(str, range(1, 101)))[: request.body.get(cap)]
        answer = completion(" ".join(numbers), "length" if len(numbers) < 100 else "stop", len(numbers))
    else:
        logprobs = {"content": [{"logprob": -0.1}]} if request.body.get("logprobs") else None
        answer = completion("ready", tokens=1, logprobs=logprobs)
    answer.body["usage"]["prompt_tokens"] = read or len(request.text.split())
    return answer
