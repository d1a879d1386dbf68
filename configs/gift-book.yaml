# A birthday present: every puzzle has a shape, and the last ones hide words.
title: Birthday Sudoku
# subtitle: On her eightieth birthday
# author: With love from all of us
# copyright: Made for Margaret, 2027.
printer: lulu
binding: hardcover
page: {size: 6x9}
border: birthday
# dedication: Happy birthday! Here is a puzzle for every quiet moment, *with love*.
puzzles:
  - {title: Many happy returns, pattern: star, difficulty: medium, count: 32}   # or an age, as in pattern: 80
  - {title: With love, pattern: heart, difficulty: medium, count: 32}
  - title: Wishes
    difficulty: easy
    words: [wonderful, birthdays, champions, favourite]
    notes:   # one for each puzzle; or name a file, as in notes: memories.txt
      - May the year ahead be your *best* yet.
      - What goes up and never comes down? // Your age!
      - For the one who always finishes in pen.
      - Now put the pencil down, and have some cake.
show: {date_blank: true, time_blank: true}
extras: [notes]
cover: {design: literary, color: purple, pictures: birthday}
