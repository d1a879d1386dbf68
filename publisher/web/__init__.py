"""The web app: `http/` is the door, `studio/` what it leads to, and `static/` the front end."""
