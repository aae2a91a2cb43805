"""CuCu's authors, critics, answering models and judge."""
