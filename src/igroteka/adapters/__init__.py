"""The board games for researchers: import `open_spiel` or `pettingzoo` from this package.

Both need the `research` extra.
"""
