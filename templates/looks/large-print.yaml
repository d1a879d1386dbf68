# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: For low vision. Nothing under 18 pt, heavy black rules, and one puzzle at a time.

fonts:
  text: source-sans
  italic: source-sans   # italics are harder to read
  bold: source-sans-bold
  display: source-sans-black
  numerals: display
  capitals: source-sans-bold
  column_title: source-sans-bold
  puzzle_digits: source-sans-bold
  answer_givens: source-sans-black
  answer_digits: source-sans

type:
  title: 54
  heading: 34
  column_title: 34
  label: 24
  text: 19
  small: 18
  smallest: 18
  letter_spacing: 0
  quiet_ink: 1

margins:
  top: 0.5in
  bottom: 0.5in
  inside: 0.8in
  outside: 0.55in

grid:
  frame: 3.6
  box: 2.5
  cell: 0.8
  cell_ink: 1
  digit_size: 0.74

title_page:
  size: 80
  frame: none
  panel: solid
  rule: bar
  art: cropped
  art_ground: pale
  tilt: 7
  count: numeral
  contents: lines

opener:
  ground: dark
  height: 0.27
  corners: 0
  rule: none
  art: cropped
  art_ink: faint
  tilt: 8
  number: words
  title_size: 1.2

caption:
  number_height: 60
  number: block
  panel: tint
  panel_side: alternate

page:
  head_type: bold
  folio: plain
  rule: thick
  headings: ruled
  puzzle_cell: 0.7in
  answer_cell: 0.33in
  align: left
  running_head: bottom
