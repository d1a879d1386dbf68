# Every kind of logic puzzle, each from easy to hard, with a lesson on each technique and three hints a puzzle.
title: The Big Book of Logic
subtitle: Nine kinds of puzzle, and how to solve them
# author: Your Name
printer: kdp
page: {size: 8x10}
lessons: true
hints: true
puzzles:
  - {difficulty: easy, count: 4}
  - {difficulty: hard, count: 4}
  - {type: binary, difficulty: easy, size: 6, count: 4}
  - {type: binary, difficulty: hard, size: 8, count: 4}
  - {type: suguru, difficulty: easy, size: 6, count: 4}
  - {type: suguru, difficulty: hard, count: 4}
  - {type: kakuro, difficulty: easy, size: 6, count: 4}
  - {type: kakuro, difficulty: hard, size: 8, count: 4}
  - {type: number-path, difficulty: easy, size: 6, count: 4}
  - {type: number-path, difficulty: hard, count: 4}
  - {type: nonogram, difficulty: easy, size: 10, count: 4}
  - {type: nonogram, difficulty: hard, size: 15, count: 4}
  - {type: star-battle, difficulty: easy, size: 6, count: 4}
  - {type: star-battle, difficulty: hard, size: 8, count: 4}
  - {type: loop, difficulty: easy, size: 6, count: 4}
  - {type: loop, difficulty: hard, size: 7, count: 4}
  - {type: bridges, difficulty: easy, size: 7, count: 4}
  - {type: bridges, difficulty: hard, size: 10, count: 4}
cover: {design: collage}
