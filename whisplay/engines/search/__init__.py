"""The models behind search by meaning."""
