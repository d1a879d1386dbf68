# For children, in colour: several kinds of puzzle on each page, growing harder from part to part.
title: My Big Activity Book
subtitle: Mazes, word searches, picture puzzles and more
# author: Your Name
template: kids
printer: kdp
page: {size: 8.5x11}
paper: premium-color
color: darkorange
show: {how_to_play: false}   # each puzzle has its rules beside it
puzzles:
  - title: First steps
    count: 8   # pages
    together:
      - {type: maze, difficulty: beginner, size: 6x14}   # tall, to fill one side of the page
      - {size: 4, symbols: pictures/animals, difficulty: beginner}
      - {type: pyramid, size: 3, numbers: 20, difficulty: easy}
  - title: Words and pictures
    count: 8
    together:
      - {type: word-search, difficulty: beginner, size: 10x6}
      - {type: nonogram, difficulty: easy, size: 5}
      - {size: 4, symbols: pictures/food, difficulty: easy}
  - {title: Picture mazes, type: maze, difficulty: easy, shape: varied, count: 6, puzzles_per_page: 1}
  - title: Puzzle champions
    count: 7
    together:
      - {type: word-search, difficulty: easy, size: 10x8}   # with its list, it fills the top of the page
      - {size: 6, difficulty: easy}
      - {type: pyramid, size: 4, numbers: 50, difficulty: easy}
extras:
  - {page: belongs-to, before: title-page}
  - {page: certificate, before: answers}
cover: {design: kids, badge: Ages 6-9}
