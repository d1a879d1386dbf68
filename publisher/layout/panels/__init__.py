"""A page of panels: puzzles, answers, text and pictures, and the packer that places them."""
