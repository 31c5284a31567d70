"""Seats, clocks, bots' turns, the log and its store. Knows no HTTP and no particular game."""
