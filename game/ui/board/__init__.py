"""The mansion on screen: floors, tokens, routes and labels."""
