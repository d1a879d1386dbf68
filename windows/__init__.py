"""Builds the Windows installer on Linux, and tests the program under Wine."""
