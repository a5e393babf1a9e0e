"""Propose rules from what sibling pipelines, and past commits, agree on."""
