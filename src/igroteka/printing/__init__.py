"""Sheets, cards and cut marks. It knows no particular game."""
