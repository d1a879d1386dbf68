"""A class's sheets and the teacher's key."""
