"""Rolling boards to order."""
