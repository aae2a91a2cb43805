"""What tests compare between whole runs on the fake server: their results, and their cost."""

# Each episode with its turns and scores.
RESULTS = """select id, status, (select list(text order by position) from turns where episode_id = id) as turns,
    (select list(value order by metric) from scores where episode_id = id) as scores from episodes order by id"""
PRICES = {"input": 100, "cached": 10, "output": 500}
# Each scripted call reads 100 tokens, 40 of them cached, and writes 7.
CALL_COST = (60 * 100 + 40 * 10 + 7 * 500) / 1e6
