"""What the web app does, in plain values. Paths are relative to the folder that it works in."""
