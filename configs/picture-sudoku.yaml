# For children who do not yet read digits, with pieces to cut out.
kind: worksheet
title: Picture Sudoku
students: 6
tiles: true
puzzles:
  - {size: 4, symbols: pictures, difficulty: beginner, count: 1}
