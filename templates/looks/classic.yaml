description: Traditional. Serif type, centred headings and stars.

# Each is one of our fonts by name, or a .ttf or .otf file beside this one.
fonts:
  text: source-serif
  italic: source-serif-italic
  bold: source-serif-semibold
  display: dm-serif
  numerals: display   # puzzles' numbers: the same font as display, or any other
  capitals: source-sans-semibold   # short labels and running heads
  column_title: source-serif-semibold   # a newspaper column's title, which sets the artwork's height
  puzzle_digits: source-serif-semibold
  answer_givens: source-serif-bold
  answer_digits: source-serif

# Points, on a letter page. Smaller pages get smaller type, but never under `smallest`.
type:
  title: 54
  heading: 28
  column_title: 26    # the title of a newspaper column that is 3.25 in wide
  label: 13
  text: 12
  small: 9
  smallest: 6
  # The space between a label's capitals, as a share of their size. With 0, labels are as typed.
  letter_spacing: 0.12
  quiet_ink: 0.7      # how dark running heads and asides are, from 0.5 to 1

# From the edge of a letter page to the nearest ink. They shrink with the page.
margins:
  top: 0.55in
  bottom: 0.55in
  inside: 0.85in
  outside: 0.65in

grid:
  # The weights of the rules in points, for half-inch cells. They follow the cells' size.
  frame: 2.8
  box: 1.6
  cell: 0.4
  # How dark the cells' rules and any shading are, from 0 to 1.
  cell_ink: 0.6
  book_cell_ink:      # in place of cell_ink, in books only
  shade: 0.13
  checkered: false    # whether every other box is shaded
  # The type size of a digit, as a share of its cell.
  digit_size: 0.64

# The title page. Its art is made from the book's own puzzles.
title_page:
  size: 80            # the title's largest size in points, on a letter page
  capitals: false     # whether the title and chapter headings are in capitals
  frame: double       # round the page; or line, rounded, dashed or none
  panel: none         # round the title: any frame, pale, or solid, which makes headings banners too
  rule: diamond       # with the title and chapter headings; or line, dashed, double, bar, stars, none
  art: whole          # or fan, pictures, cropped, columns, tiles, wallpaper or none
  art_ground: none    # behind the art; or pale, dark, ruled or squared
  tilt: 0             # of the art, in degrees
  count: line         # how the number of puzzles is shown; or numeral
  name_blank: false   # whether there is a line for the owner's name
  contents: dots      # what leads to each page number in the contents; or lines, or numerals

# The page that opens a part: a band with its title and art, and under that its rules.
opener:
  ground: dark        # or tint, squared or none. A desktop printer gets a tint in place of dark.
  height: 0.4         # of the page. The band gives way to long rules, and grows where they are short.
  corners: 0          # their radius in points. A square band runs out to the page's edges.
  rule: none          # or hairline, bar or double, under the band; or frame or dashed, round it
  art: cropped        # one of the part's own puzzles; or whole, or tiled for several, a picture, or none
  art_ink: faint      # or full
  tilt: 10            # of the art, in degrees
  number: words       # "Part 2"; or large, drawn like a puzzle's number; or none
  title_size: 1.45    # at most, as a multiple of the type size of a title
  least_pages: 3      # a part with fewer pages of puzzles shares an opener, or has only a heading

# What goes with each puzzle in a book. It takes only the room that the grids leave.
caption:
  number: plain       # or in a disc, a solid block, an outlined box or a luggage tag
  number_height: 52   # points, at one a page on a letter page; less beside smaller grids
  prefix: false       # whether a plain number follows "No."
  # A leader runs from the number to the grade, and a route winds there in dots. A thick or
  # double rule goes over them both, unless the page has a masthead, and a band is a bar that holds them.
  rule: none
  dividers: false     # whether a line runs between columns of puzzles
  panel: ruled        # the ground of a panel; or tint, outline, dashed or none
  panel_side: outer   # of its grid; or inner, alternate, left or right
  corners: 0          # how round the corners of panels and blocks are, in points
  fill_in: blanks     # for the date and time; or stars to color in, or none
  writing: lines      # to write notes on; or dots
  task: false         # whether a puzzle with no title is headed by what to do, in a child's words
  pictures: false     # whether headings and panels have a picture, which changes with each puzzle

page:
  # A page holds as many grids as keep cells this large, unless a number a page is set.
  puzzle_cell: 0.5in
  answer_cell: 0.21in
  puzzles_per_page:
  answers_per_page:
  align: centre       # or left
  running_head: top   # or bottom, or none
  head_type: capitals # of the running head; or plain, bold or italic
  head_rule: false    # whether a rule goes with the running head
  # Over puzzles, a running head at the top can give way to a masthead with the book's title, or to
  # an exercise book's blanks for a name and a date, with the rules in one line.
  header: none        # or masthead, or exercise
  folio: numeral      # the page number; or plain, or in a pale disc or a solid block
  rule: hairline      # with running heads and headings; or thick, double, dashed or dotted
  # The headings of hints and answers are flanked by the rule, ruled underneath,
  # or on a solid or a tinted band.
  headings: flanked
  tabs: square        # at the edge, in a book that has bleed; or round, or none
  times: false        # whether to print an estimated time under each puzzle
  marks: stars        # or dots, or squares
  openers: true       # whether each section opens with a page of its own
  spacing: 1          # between grids, as a multiple of the usual
  border: none        # round each page of a book, unless its config says otherwise
  voice: adult        # or child, for short and simple instructions
