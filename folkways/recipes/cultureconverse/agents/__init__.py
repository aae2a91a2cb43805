"""The author and the critic of scenarios, and the checks on their drafts."""
