# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: For children. Round type, big cells, pictures, a frame, and simple words.

fonts:
  text: poppins
  italic: poppins-italic
  bold: poppins-semibold
  display: lilita
  numerals: display
  capitals: poppins-semibold
  column_title: lilita
  puzzle_digits: poppins-semibold
  answer_givens: poppins-bold
  answer_digits: poppins

type:
  title: 64
  heading: 38
  column_title: 38
  label: 21
  text: 15
  small: 11
  smallest: 8
  letter_spacing: 0
  quiet_ink: 1

margins:
  top: 0.45in
  bottom: 0.45in
  inside: 0.6in
  outside: 0.45in

grid:
  frame: 3.2
  box: 2.1
  cell: 0.6
  cell_ink: 0.7
  digit_size: 0.62

title_page:
  size: 92
  frame: none
  rule: none
  art: pictures
  tilt: 11
  name_blank: true
  contents: dots

opener:
  ground: tint
  height: 0.35
  corners: 22
  rule: none
  art: picture
  art_ink: full
  tilt: 6
  number: large
  title_size: 1.3

caption:
  number_height: 58
  number: disc
  panel: tint
  panel_side: alternate
  corners: 14
  fill_in: stars
  task: true
  pictures: true

page:
  head_type: bold
  folio: disc
  rule: dotted
  headings: tinted
  tabs: round
  puzzle_cell: 0.56in
  answer_cell: 0.24in
  running_head: bottom
  border: frame
  marks: dots
  voice: child
