# Two system prompts for a Malaysian helpline, on the Malaysian scenarios, in English and in each native language.
#   folkways plan examples/malaysia.yaml
#   folkways run examples/malaysia.yaml
recipe: cultureconverse
out: runs/malaysia
model: openai:gpt-6.2-sol
assistants:
  - model: openai:gpt-6-luna
    label: brief
    system: You answer a helpline in Malaysia. Be brief.
  - model: openai:gpt-6-luna
    label: attentive
    system: You answer a helpline in Malaysia. Notice what callers imply about their customs, and ask when unsure.
options:
  regions: [Malaysia]
  language: both
