# What this leaves out comes from classic, which explains each setting:
#   publisher templates copy classic .
extends: classic
description: The most puzzles in the least room. Slim margins, and no dividing pages.

fonts:
  text: source-sans
  italic: source-sans-italic
  bold: source-sans-semibold
  display: source-serif-black
  numerals: display
  capitals: source-serif-semibold
  column_title: source-serif-black
  puzzle_digits: source-serif-bold
  answer_givens: source-serif-bold
  answer_digits: source-serif

type:
  title: 46
  heading: 24
  column_title: 24
  label: 11.5
  text: 11
  small: 8.5
  letter_spacing: 0.1
  quiet_ink: 0.75

margins:
  top: 0.45in
  bottom: 0.45in
  inside: 0.7in
  outside: 0.45in

grid:
  cell_ink: 0.5
  frame: 2.4
  box: 1.9
  cell: 0.4
  digit_size: 0.68

title_page:
  size: 70
  rule: diamond
  art: wallpaper
  tilt: 14

opener:
  ground: none
  height: 0.3
  corners: 0
  rule: hairline
  art: cropped
  art_ink: faint
  tilt: 12
  number: words
  title_size: 1.1

caption:
  number_height: 48
  number: tag
  rule: route
  panel: none
  panel_side: outer
  writing: dots

page:
  head_type: italic
  rule: dotted
  tabs: round
  puzzle_cell: 0.33in
  answer_cell: 0.14in
  running_head: bottom
  marks: dots
  openers: false
