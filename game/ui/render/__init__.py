"""The canvas that screens draw on, and the pictures that it is made of."""
