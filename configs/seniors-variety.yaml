# Large print, with a change of puzzle on every page: the large kinds alone, and the small ones in pairs.
title: Large Print Variety Puzzles
subtitle: Something different on every page
# author: Your Name
template: large-print
printer: kdp
page: {size: 8.5x11}
interleave: true
puzzles:
  - {type: word-search, difficulty: easy, size: 12, count: 10}
  - {difficulty: easy, count: 10, puzzles_per_page: 1}
  - {type: word-fit, difficulty: easy, size: 11, count: 10}
  - count: 10   # pages
    together:
      - {type: suguru, size: 5, difficulty: easy}
      - {type: pyramid, size: 4, difficulty: medium}
  - {type: maze, difficulty: medium, count: 10}
cover: true
