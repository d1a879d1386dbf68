# A 6 x 9 in paperback for Amazon KDP, with its cover.
title: Sudoku for the Train
subtitle: From a quiet start to a real challenge
author: Your Name
isbn: 978-0-306-40615-7   # an example: use your own, or remove the line for KDP's free one
imprint: Your Imprint
year: 2027
price: 7.99
printer: kdp
paper: cream
page:
  size: 6x9
puzzles:
  easy: 35
  medium: 35
  hard: 20
  expert: 10
dedication: For everyone who has missed their stop.
introduction: |
  A good Sudoku lasts about as long as a journey. The puzzles in each section of this book
  climb gently, so that the last of one grade leaves you ready for the first of the next.

  None of them needs a guess. If you are stuck, look out of the window for a while.
about_the_author: Write a few lines about yourself here.
also_by:
  - Sudoku for the Beach
  - Sudoku for Rainy Days
cover:
  design: literary
  blurb: |
    One hundred puzzles for the daily commute, one to a page, with room for your pencil marks.

    Each has exactly one solution, and a grade that you can trust.
