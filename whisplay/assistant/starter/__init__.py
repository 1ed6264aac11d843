"""The rules that answer in place of the starter model, which is too small to be trusted."""
