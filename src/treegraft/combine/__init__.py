"""Merging several analyses of one sentence into one."""
