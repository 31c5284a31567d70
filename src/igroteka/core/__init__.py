"""What every game is. Imports nothing else of Igroteka."""
