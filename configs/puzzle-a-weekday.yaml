# A narrow column that runs a different puzzle each weekday.
kind: column
title: Today's Puzzle
start: 2027-01-04
days: 12
width: 2in
schedule:
  monday: easy
  tuesday: {variant: calcudoku, size: 4, difficulty: easy}
  wednesday: {variant: futoshiki, size: 5, difficulty: medium}
  thursday: {variant: skyscrapers, size: 5, difficulty: medium}
  friday: {variant: calcudoku, size: 6, difficulty: hard}
