"""The book's numbers and stat blocks, as typed data."""
