# A letter-size book for readers with low vision.
title: Large Print Sudoku
subtitle: One big puzzle a page
template: large-print
printer: kdp
puzzles:
  beginner: 20
  easy: 40
  medium: 30
cover: {design: clear}
