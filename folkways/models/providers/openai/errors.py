"""What an endpoint's error means: retry, drop a setting, fail the episode, or stop the run."""

from collections.abc import Container

import httpx2

from folkways.core.errors import RunStopped
from folkways.models.base import EndpointUnreachableError, ModelCallError, RetryableError
from folkways.models.providers.openai.endpoint import Endpoint
from folkways.models.providers.openai.error_response import APIErrorResponse
from folkways.models.spec import ModelSpec

_TOO_LONG = r"context[ _](length|size|window)|maximum model length|too many tokens|(prompt|input) is too long"
_OVERFLOW = f"{_TOO_LONG}|too large"
# The cap alone is more than the model takes, whatever the prompt.
_CAP_TOO_HIGH = (
    r"max_(completion_)?tokens\W*(is too large: \d+\. This model supports|must be less than or equal to|\d+ > \d+)"
    r"|cannot be greater than max_model_len|valid range of max_tokens"
)
# A value out of range is the user's slip, and dropping the setting would hide it.
_OUT_OF_RANGE = r"(above maximum|below minimum) value|must be (in|between|at|less|greater)|less than or equal"
_NO_CONNECTION = ("ClientConnector", "ConnectionTimeout", "ConnectionRefused", "gaierror")
_NO_MONEY_CODES = (
    r"insufficient_quota|billing_not_active|\w*(hard|spend)_limit\w*|budget_exceeded|exceeded_current_quota_error"
    r"|arrearage|openrouter_(guardrail_budget|workspace_budget|key_limit)"
)
# For servers that give no code. "Quota" is not among them, since Gemini calls a minute's limit that.
_NO_MONEY_WORDS = (
    r"budget (has been|limit) exceeded|ExceededBudget|BudgetExceededError|credit balance is too low"
    r"|insufficient balance|used all available credits"
)
_FILTER_CODES = (
    r"content_?filter(ed)?|content_policy_violation|responsibleaipolicyviolation|moderation_blocked|flagged_input"
    r"|refusal|data_?inspection_?failed|\w*sensitivecontentdetected.*|censorship_blocked|prohibited_content"
)
# Whole phrases, since a blocked account or region is also put down to a "policy".
_FILTER_WORDS = (
    r"ContentPolicyViolation|content exists risk|DataInspectionFailed|PROHIBITED_CONTENT|new_sensitive"
    r"|SAFETY_CHECK_TYPE|content violates (usage|safety) guidelines|content management policy"
    r"|blocked by (the )?content filter|moderation flagged|(input|prompt|content|request) (was|has been) flagged"
    r"|rejected as a result of our safety system|limited access to this content for safety"
    r"|(violated|blocked by) guardrail|request blocked(: prompt injection| by content)"
    r"|unsafe or sensitive content|不安全或敏感内容"
)
_SCHEMA = (
    r"response_format|output_(format|config)|schema|structured output|grammar|(min|max)_?Items|(min|max)Length"
    r"|additionalProperties|\$(ref|defs)"
)
# Groq checks the model's JSON after it is written. That is a fault of one reply, and the schema was taken.
_BAD_OUTPUT = r"json_validate_failed"
_SYSTEM = r"system\W+(role|message|prompt)|support\W+system|roles must alternate|only user and assistant roles"
# What is sent, the words by which an error blames it, the statuses that it comes with, and the feature to work around.
_BLAME = (
    ("temperature", r"temperature", (400, 422), "temperature"),
    ("top_p", r"top_p", (400, 422), "top_p"),
    ("logprobs", r"logprobs", (400, 403, 422), "logprobs"),
    ("both_caps", r"max_completion_tokens", (400, 422), "both_caps"),
    ("max_tokens", r"max_completion_tokens|(unsupported|unknown|unrecognized).*max_tokens", (400, 422), "token_cap"),
    (
        "max_completion_tokens",
        r"(unsupported|unknown|unrecognized|extra).*max_completion_tokens",
        (400, 422),
        "token_cap",
    ),
    # A chat template's exception can come as a 500.
    ("system", _SYSTEM, (400, 422, 500), "system"),
)


def refused_feature(refusal: APIErrorResponse, sent: Container[str]) -> str | None:
    if refusal.says(f"{_OVERFLOW}|{_CAP_TOO_HIGH}|{_OUT_OF_RANGE}") or is_filtered(refusal):
        return None
    blamed = (row for row in _BLAME if row[0] in sent and refusal.status in row[2] and refusal.says(row[1]))
    return next((row[3] for row in blamed), None)


def blames_schema(refusal: APIErrorResponse) -> bool:
    return refusal.status in (400, 422) and _names_schema(refusal) and not refusal.says(_BAD_OUTPUT)


def may_be_schema(refusal: APIErrorResponse) -> bool:
    """Whether to try with less of the schema all the same. A gateway may say only "Provider returned error"."""
    # Ollama and llama.cpp answer 500 to a schema that they cannot compile.
    if refusal.status == 500:
        return _names_schema(refusal)
    known = refusal.says(f"{_OVERFLOW}|{_CAP_TOO_HIGH}|{_OUT_OF_RANGE}") or is_filtered(refusal) or _lasting(refusal)
    return refusal.status in (400, 422) and not known


def _names_schema(refusal: APIErrorResponse) -> bool:
    return refusal.says(_SCHEMA) and not (refusal.says(_TOO_LONG) or is_filtered(refusal))


def ran_out(refusal: APIErrorResponse) -> bool:
    """OpenAI answers so when reasoning has used up the token cap."""
    return refusal.status == 400 and refusal.says("output limit was reached")


def is_filtered(refusal: APIErrorResponse) -> bool:
    if refusal.status in (401, 402) or _is_spent(refusal):
        return False
    # OpenAI's filter has this code, which OpenRouter gives to a malformed message.
    flagged = "invalid_prompt" in refusal.codes and refusal.says("flagged|safety|policy")
    return flagged or refusal.has_code(_FILTER_CODES) or refusal.says(_FILTER_WORDS)


def classify(refusal: APIErrorResponse, spec: ModelSpec, endpoint: Endpoint) -> Exception:
    status = refusal.status
    said = f"{endpoint.shown} answered {status}: {endpoint.mask.error(refusal.text)[:500].rstrip('.')}."
    if is_filtered(refusal):
        return ModelCallError("content_filter", said)
    # OpenRouter holds back money for each call in flight, and frees it as they land.
    if refusal.says("in_flight_budget") or (status == 402 and refusal.retry_after is not None):
        return RetryableError("rate_limit", said, refusal.retry_after)
    if fix := _lasting(refusal):
        return RunStopped(f"{spec.title}: {said} {fix}")
    if status in (401, 403):
        return RunStopped(f"{spec.title}: {said} {_about_access(spec, endpoint)}")
    if status == 429:
        # More tokens than a whole minute allows: no wait would help.
        if refusal.says("(^|- )request too large"):
            return ModelCallError("bad_request", said)
        return RetryableError("rate_limit", said, refusal.retry_after)
    if refusal.codes & {"exceed_context_size_error", "context_length_exceeded"} or status == 413:
        return ModelCallError("context_overflow", said)
    if status in (408, 409) or status >= 500:
        return RetryableError("server_error", said, refusal.retry_after)
    # This stops no run by itself: it may be one retry that asked for more room.
    if refusal.says(_CAP_TOO_HIGH):
        return ModelCallError("bad_request", f"{said} If every call fails so, set a lower 'max_tokens'.")
    return ModelCallError("context_overflow" if refusal.says(_OVERFLOW) else "bad_request", said)


def _is_spent(refusal: APIErrorResponse) -> bool:
    return refusal.status == 402 or refusal.has_code(_NO_MONEY_CODES) or refusal.says(_NO_MONEY_WORDS)


def _lasting(refusal: APIErrorResponse) -> str | None:
    """The fix for a fault that no episode could pass."""
    if _is_spent(refusal):
        return "The account's quota or budget is spent."
    if refusal.status in (404, 405) or refusal.codes & {"model_not_found", "unknown_model"}:
        return "Check the model's name, and the URL, which mostly ends in /v1."
    return "Free some memory, or use a smaller model." if refusal.says("requires more system memory") else None


def _about_access(spec: ModelSpec, endpoint: Endpoint) -> str:
    if endpoint.key:
        return f"Check {spec.key_env or 'OPENAI_API_KEY'}."
    if endpoint.login or endpoint.query or "${" in endpoint.shown:
        return "Check the password or key in the URL, or name a key with 'key_env'."
    return "No key was sent: name one with 'key_env'."


def connection_fault(error: BaseException, spec: ModelSpec, url: str) -> Exception:
    """`url` is as it may be shown. The error's own words are not, since they may quote the real one."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    # The transport reports a dropped connection and a refused one as timeouts; the error beneath tells them apart.
    if any(type(link).__name__.startswith(_NO_CONNECTION) for link in chain):
        return EndpointUnreachableError(
            "unreachable", f"cannot connect to {url}. Check the URL, and that the server is up."
        )
    if any(isinstance(link, TimeoutError) for link in chain):
        return RetryableError("timeout", f"{url} gave no reply in {spec.timeout:g} s. Raise the model's 'timeout'.")
    if any(isinstance(link, httpx2.DecodingError | httpx2.TooManyRedirects) for link in chain):
        return RetryableError("bad_response", f"{url} sent a body that cannot be unpacked, or redirects without end.")
    return RetryableError(
        "connection", f"{url} dropped the connection before its reply was complete. See the server's log."
    )
