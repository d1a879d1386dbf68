"""Whether what is printed is true."""
