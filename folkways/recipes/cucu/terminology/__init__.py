"""Key terms: finding them in any script, the glossary, and the cases that must keep to it."""
