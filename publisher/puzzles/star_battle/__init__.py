"""Star Battle: so many stars in each row, column and region, and no two touch."""
