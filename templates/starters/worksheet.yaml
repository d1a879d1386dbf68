kind: worksheet
title: Class Puzzles
# country: GB            # sets the paper, dates and spelling; by default, US
# start: 2027-01-08      # the date on the sheets; change it for next week's puzzles

# A count, a list of names, or a class list saved from a spreadsheet, such as class.csv.
students: 28

# What each student gets. Any type can go here: crossword, kakuro, nonogram, ...
puzzles:
  - type: sudoku
    size: 6              # 4, 6, 8 or 9
    difficulty: easy     # beginner, easy, medium, hard, ...
    count: 1
    pattern: varied      # or at size 9, a shape such as heart, star or tree
    # symbols: shapes    # or letters
  - {type: maze, difficulty: beginner, count: 1}
  - {type: pyramid, difficulty: easy, count: 1}
  - type: word-search
    difficulty: beginner
    count: 1
    # words: [knee, write, island]

# audience: adults       # no line for a name
# duplex: true           # for printing on both sides
