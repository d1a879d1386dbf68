# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: Saves paper. Six large grids a page, and twenty answers.

fonts:
  text: source-sans
  italic: source-sans-italic
  bold: source-sans-bold
  display: anton
  numerals: display
  capitals: source-sans-bold
  column_title: source-sans-black
  puzzle_digits: source-sans-semibold
  answer_givens: source-sans-bold
  answer_digits: source-sans

type:
  title: 64
  heading: 28
  column_title: 26
  label: 11
  text: 10.5
  small: 8.5
  letter_spacing: 0.06
  quiet_ink: 1

margins:
  top: 0.38in
  bottom: 0.38in
  inside: 0.7in
  outside: 0.5in

grid:
  frame: 2.6
  box: 1.6
  cell: 0.4
  cell_ink: 0.55
  digit_size: 0.72

title_page:
  size: 124
  capitals: true
  frame: none
  panel: solid
  rule: bar
  art: tiles
  tilt: 9
  count: numeral
  contents: lines

opener:
  ground: dark
  height: 0.2
  corners: 0
  rule: none
  art: tiled
  art_ink: faint
  tilt: 12
  number: none
  title_size: 1.4

caption:
  number_height: 30
  rule: band
  panel: tint

page:
  folio: block
  head_rule: true
  headings: solid
  puzzle_cell: 0.31in
  answer_cell: 0.17in
  running_head: bottom
  openers: false
  spacing: 0.6
