# One book with every type of puzzle.
title: The Book of Every Puzzle
subtitle: Numbers, words, logic and mazes
# author: Your Name
page: {size: letter}
puzzles:
  - {type: sudoku, difficulty: medium, count: 4}
  - {type: word-search, difficulty: medium, count: 4}
  - {type: maze, difficulty: medium, count: 4}
  - {type: crossword, difficulty: easy, count: 4}
  - {type: word-fit, difficulty: medium, count: 4}
  - {type: cryptogram, difficulty: medium, count: 4}
  - {type: nonogram, difficulty: easy, count: 4}
  - {type: kakuro, difficulty: medium, count: 4}
  - {type: suguru, difficulty: medium, count: 4}
  - {type: binary, difficulty: medium, count: 4}
  - {type: number-path, difficulty: medium, count: 4}
  - {type: star-battle, difficulty: medium, count: 4}
  - {type: loop, difficulty: medium, count: 4}
  - {type: bridges, difficulty: medium, count: 4}
  - {type: pyramid, difficulty: medium, count: 4}
cover: {design: collage, hero: Every Puzzle}
