# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: For columns. Solid black rules and sturdy type from 7 pt, for newsprint.

fonts:
  text: source-sans
  italic: source-sans-italic
  bold: source-sans-bold
  display: source-serif-black
  numerals: display
  capitals: source-sans-bold
  column_title: source-serif-bold
  puzzle_digits: source-sans-semibold
  answer_givens: source-sans-bold
  answer_digits: source-sans

# In a column 3.25 in wide, the title is `column_title`, the number and grade are `text`,
# and the rest is `small`.
type:
  title: 54
  heading: 19
  column_title: 19
  text: 10
  small: 8.5
  smallest: 7
  letter_spacing: 0.1
  quiet_ink: 1

margins:
  inside: 0.55in
  outside: 0.55in

grid:
  frame: 2.6
  box: 1.7
  cell: 0.55
  cell_ink: 1
  book_cell_ink: 0.5
  shade: 0.2
  digit_size: 0.7

title_page:
  size: 92
  frame: none
  rule: double
  art: columns
  contents: lines

opener:
  ground: tint
  height: 0.42
  corners: 0
  rule: double
  art: cropped
  art_ink: full
  tilt: 9
  number: words
  title_size: 1.5

caption:
  number_height: 32
  prefix: true
  rule: double
  dividers: true
  panel_side: left

page:
  header: masthead
  rule: double
  headings: ruled
