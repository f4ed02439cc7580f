"""The protocol's frames as TypedDicts. Written by `python -m scripts.frames`."""
