-- What is current. `stored.*` holds every record; `run.*` holds what the manifest says.

CREATE VIEW stored.planned AS
SELECT DISTINCT ON (id) * EXCLUDE (plan) FROM stored.plans WHERE plan IN (SELECT plan FROM run.plans);

-- Whether an episode was lost by its assistant. The reason for a failed call begins with the role that made it.
CREATE MACRO by_assistant(cause, reason) AS coalesce(starts_with(reason, 'assistant (') OR cause = 'no_answer', false);

-- Format 1 could store an answer to a prompt that its server had cut. Such an answer has no score.
CREATE MACRO was_cut(flags) AS coalesce(list_contains(flags, 'trimmed'), false);

-- Only a failed record is ever followed by another, so the search for successors stays small.
CREATE VIEW stored.latest_episodes AS
SELECT * FROM stored.episodes WHERE status <> 'failed'
UNION ALL
SELECT * FROM stored.episodes AS e WHERE status = 'failed' AND NOT EXISTS (
    FROM stored.episodes AS later WHERE later.id = e.id AND later.attempt > e.attempt
);

CREATE VIEW stored.latest_verdicts AS
SELECT * FROM stored.verdicts WHERE status <> 'failed'
UNION ALL
SELECT * FROM stored.verdicts AS v WHERE status = 'failed' AND NOT EXISTS (
    FROM stored.verdicts AS later WHERE later.episode_id = v.episode_id AND later.key = v.key AND later.attempt > v.attempt
);
