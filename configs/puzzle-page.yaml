# A daily page of five puzzles in black and one spot color, with a harder Sudoku on Saturdays.
kind: column
title: Puzzles
# credit: Your Imprint
# logo: logo.png
color: "#c8102e"
start: 2027-01-04
days: 14
width: 260mm
height: 340mm
# For a prize, add prize: true to Saturday's Sudoku, and say where entries go and by when:
# prize_text: Write to puzzles@example.com by Thursday. The first right entry drawn wins a book.
schedule:
  together:
    - {difficulty: medium, larger: true}
    - {type: word-search, difficulty: easy, size: 11}
    - {variant: calcudoku, size: 6, difficulty: medium}
    - {type: suguru, difficulty: easy}
    - {type: maze, difficulty: medium}
  saturday:
    - {title: Saturday Sudoku, difficulty: hard, larger: true, answer_day: saturday}
    - {type: word-search, difficulty: easy, size: 11}
    - {variant: calcudoku, size: 6, difficulty: hard}
    - {type: suguru, difficulty: medium}
    - {type: maze, difficulty: medium}
  sunday: none
