"""The paper's checks on a finished data set. stage.py runs those that it can, and tables.py reports each."""
