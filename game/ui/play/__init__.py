"""What every game's screens share."""
