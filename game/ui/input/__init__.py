"""Devices, key bindings, focus and typing."""
