# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: Sans-serif type, ranged left, with shaded boxes and an estimated time for each puzzle.

fonts:
  text: source-sans
  italic: source-sans-italic
  bold: source-sans-bold
  display: archivo-black
  numerals: display
  capitals: source-sans-bold
  column_title: source-sans-black
  puzzle_digits: source-sans-bold
  answer_givens: source-sans-black
  answer_digits: source-sans

type:
  title: 58
  heading: 30
  column_title: 32
  label: 16
  text: 12.5
  small: 9.5
  letter_spacing: 0.06
  quiet_ink: 1

grid:
  frame: 3.2
  box: 1.4
  cell: 0.35
  cell_ink: 0.5
  shade: 0.1
  checkered: true

title_page:
  size: 104
  frame: none
  rule: bar
  art: cropped
  art_ground: dark
  count: numeral
  contents: numerals

opener:
  ground: tint
  height: 0.42
  corners: 0
  rule: bar
  art: cropped
  art_ink: full
  tilt: 0
  number: large
  title_size: 1.2

caption:
  number_height: 66
  rule: thick
  panel: tint
  panel_side: alternate

page:
  head_type: bold
  rule: thick
  headings: ruled
  align: left
  running_head: bottom
  times: true
  marks: dots
