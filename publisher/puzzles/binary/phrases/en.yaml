binary:
  name: Binary
  task: Fill every empty square!
  title: Binary Puzzles
  rules: >-
    Write 0 or 1 in every empty cell. Each row and each column has as many 0s as 1s, and never three
    of the same digit next to each other.
  brief: Write 0 or 1 in every cell. Each row and column has as many 0s as 1s, never three alike together.
  distinct: No two rows are the same, and no two columns.
  tips: >-
    Look first for two equal digits side by side, or with one cell between them. Then count: a line
    that has all its 0s takes only 1s, and the other way round. After each new digit, look along
    both its row and its column.
  promise:
    easy: Pairs, gaps and counting are enough.
    medium: You will need to ask where a line’s last 0 or 1 can go.
    hard: You will need to compare lines, or to place several digits of a line at once.
    expert: Somewhere you must suppose a digit, and follow it until a rule breaks.
  technique:
    pair: Pair
    gap: Gap
    last_cell: Last cell
    full_count: Full count
    one_left: One left
    equal_lines: Equal lines
    several_left: Several left
  gist:
    pair: two alike side by side have the other digit at each end
    gap: between two alike goes the other digit
    last_cell: count a line that has one empty cell
    full_count: a line has all of one digit, so the rest are the other
  lesson:
    pair: >-
      Three equal digits may never stand together. So where two stand side by side, in a row or in a
      column, the cell at each end holds the other digit.
    gap: >-
      Where one empty cell lies between two equal digits, the same digit there would make three
      together. So it holds the other digit.
    last_cell: >-
      When a row or a column has one empty cell, count its 0s and its 1s. The cell takes the digit
      of which there are fewer.
    full_count: >-
      Half of every row and column is 0s, and half is 1s. Once a line has all of one digit, every
      empty cell in it takes the other.
    one_left: >-
      Find a line that needs just one more of a digit. Look in it for three cells together, empty or
      not, that lack that digit: it must go in one of them, or they would be three alike. If four
      such cells stand together, it must go in one of the middle two. Every other empty cell in the
      line takes the other digit.
    equal_lines: >-
      No two rows may be the same, and no two columns. Find a line that needs just one more of a
      digit, and a finished line that has that digit in all the same places and one more. In that
      last place, the unfinished line must have the other digit.
    several_left: >-
      Any three cells together need at least one of each digit. Count how many more of a digit a
      line needs, and then how many separate sets of three cells lack it. If the two numbers are
      equal, each set takes one, and none is left for any other cell. Try the sets from both ends.
  step:
    pair: "{cells} are both {digit}, and three may not stand together."
    gap: "{cells} are both {digit}, and another between them would make three."
    last_cell: "{line} has one empty cell, and is short of a {other}."
    full_count: "{line} already has all {half} of its {digit}s."
    one_left: "{line} needs one more {digit}. It must go in {places}, or three {other}s would stand together."
    equal_lines: "{line} needs one more {digit}. In {cell}, that would make it the same as {twin}."
    several_left: "{line} needs {left} more {digit}s. To keep three {other}s from standing together, one must go in each of these places: {places}."
  fault:
    three: "{cells} are three {digit}s together"
    too_many: "{line} has too many {digit}s"
    equal: "{line} is the same as {other}"
