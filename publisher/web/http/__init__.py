"""Requests in and answers out."""
