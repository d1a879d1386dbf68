# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: For worksheets. Plain type and black rules that survive a photocopier.

fonts:
  text: source-sans
  italic: source-sans-italic
  bold: source-sans-semibold
  display: poppins-semibold
  numerals: display
  capitals: poppins-semibold
  column_title: source-sans-bold
  puzzle_digits: poppins-medium
  answer_givens: poppins-bold
  answer_digits: poppins

type:
  title: 44
  heading: 24
  column_title: 26
  label: 14
  text: 13
  letter_spacing: 0
  quiet_ink: 1

margins:
  top: 0.65in
  bottom: 0.65in
  inside: 0.75in
  outside: 0.75in

grid:
  digit_size: 0.6
  frame: 3.4
  box: 2.8
  cell: 0.45
  cell_ink: 1
  book_cell_ink: 0.55
  shade: 0.18

title_page:
  size: 66
  frame: none
  panel: rounded
  rule: line
  art_ground: squared
  tilt: 8
  name_blank: true
  contents: lines
  art: fan

opener:
  ground: squared
  height: 0.42
  corners: 8
  rule: none
  art: whole
  art_ink: full
  tilt: 5
  number: words
  title_size: 1.4

caption:
  number_height: 46
  number: box
  panel: outline
  panel_side: left
  corners: 5

page:
  head_type: plain
  header: exercise
  headings: ruled
  tabs: none
  puzzle_cell: 0.42in
  answer_cell: 0.2in
  align: left
