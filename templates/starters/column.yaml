kind: column
title: Daily Puzzle
# country: GB            # sets the paper, dates and spelling; by default, US
start: 2027-01-04
days: 28                 # on the calendar, whether or not each has an issue
width: 3.25in            # or 83mm, or 19p6
formats: [pdf]           # any of pdf, svg, eps, png, tiff

# A day can have any type: crossword, kakuro, nonogram, ... A day left out has no issue.
schedule:
  monday:    {type: sudoku, difficulty: easy, pattern: varied}
  tuesday:   {type: word-search, difficulty: easy}
  wednesday: {type: sudoku, difficulty: medium, pattern: varied}
  thursday:  {type: maze, difficulty: medium}
  friday:    {type: sudoku, difficulty: hard, pattern: varied}
  saturday:  {type: word-search, difficulty: medium}
  sunday:    {type: sudoku, difficulty: expert, pattern: varied}
# holidays: [2027-01-18]
