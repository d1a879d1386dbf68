loop:
  name: Loop
  task: Draw one big loop!
  title: Loop Puzzles
  rules: >-
    Join dots that are next to each other, across or down, to make one closed loop that never crosses or
    touches itself. A number says how many of the four sides of its cell the loop runs along. A cell
    with no number may have lines on any of its sides, or on none, and the loop need not visit every
    dot.
  brief: Join dots across or down into one loop that never touches itself. A number counts the lines around it.
  tips: >-
    Put a small cross between two dots when you know that no line goes there: crosses help as much
    as lines. Start with the 0s, and with 3s that touch. Then follow each end of a line, for every
    dot has two lines or none.
  promise:
    easy: Counting, following the line and pairs of 3s are enough.
    medium: You will need to look at a number’s corners, or to keep the loop from closing too early.
    hard: You will need to follow a diagonal, or to ask which cells are inside the loop.
    expert: Somewhere you must suppose a line or a cross, and follow it until a rule breaks.
  legend: R2C3 (top) is the top side of the cell in row 2, column 3, and R2C3 (top left) is its corner.
  legend_cross: A cross means no line.
  legend_shaded: The shading shows why.
  legend_inside: The shaded cells are known to be inside the loop.
  legend_walk: Arrows show the walk in from outside the grid.
  legend_ring: A dotted outline marks each line or cross that has just been found.
  legend_trial: The dashed lines and the pale crosses would follow from what is supposed.
  place: "{cell} ({parts})"
  part: {top: top, right: right, bottom: bottom, left: left, top_left: top left, top_right: top right, bottom_right: bottom right, bottom_left: bottom left}
  mark: {line: line, cross: cross}
  answer: "{edge}: {mark}."
  suppose:
    line: Suppose that {edge} is a line.
    cross: Suppose that {edge} is no line.
  so:
    line: the loop runs along {edges}
    cross: there is no line at {edges}
  finished: So there are no more lines.
  link:
    dot: because of the dot, {corner} has {counts}
    number: because of the {number}, {corner} has {counts}
    rim: the dot at {dot} needs two lines or none
  lines:
    none: no line
    single: exactly one line
    both: two lines
    not_both: at most one line
    even: two lines or none
    some: at least one line
    any: up to two lines
  technique:
    zero: Zero
    count: Count
    dot: Two at a dot
    threes: Two 3s
    closing: Closing too early
    arrival: "Line meets number"
    corner: Corner
    cornered_two: Cornered 2
    diagonal: Diagonal
    sides: Inside and outside
    next_door: Next door
  gist:
    zero: a 0 has no lines around it
    count: a number has all its lines, or needs every side that is left
    dot: every dot has two lines or none
    threes: 3s that touch have lines on their far sides, and between them if they share a side
  lesson:
    zero: >-
      The loop runs along no side of a 0. Put a small cross on each of its four sides. The crosses
      leave fewer choices for the numbers and the dots nearby.
    count: >-
      When a number has all its lines, cross out its other sides. When it has only as many sides
      left as it needs, draw them all. So a 3 with one cross has lines on its other three sides.
    dot: >-
      Every dot has two lines or none. So if a line ends at a dot and can go on in only one direction,
      draw it on. If a dot has two lines, put crosses in its other directions. If a dot has no line and
      only one direction is still open, a line there would be a dead end: put a cross there.
    threes: >-
      Two 3s side by side have a line between them, and one on each far side, like the rungs of a
      ladder. The middle line cannot run straight on, so put a cross just beyond each of its ends. (That
      line is missing only if the whole loop just circles the pair.) Two 3s that touch at a corner each
      have lines on the two sides farthest from the other.
    closing: >-
      Follow a line to its other end. If the two ends are next to each other, joining them would close a
      loop. If that loop would leave out a line already drawn, or a number would still be unfinished, it
      is too early: put a cross between the ends.
    arrival: >-
      Look for a line that reaches a corner of a 3 and is not one of the 3’s own sides. It can go on
      along only one of the two sides at that corner, so the other is the one side that the 3 can spare.
      The two far sides are lines, and the arriving line must go on along the 3. A 2 works like this if
      one of its far sides has a cross: then its other far side is a line.
    corner: >-
      A corner of a cell is the two sides that meet at a dot. Two opposite corners hold all four sides,
      so their lines add up to the cell’s number. Now look at the dot. If every other direction from it
      is closed, the corner has both lines or neither. A 3 must then take both, and a 1 neither.
    cornered_two: >-
      Find a 2 with a dot where only the 2’s own two sides are open, as in a corner of the grid. The 2
      takes both those sides, or both the others. Now look at the two dots at the far ends of those
      sides. Either way, exactly one of the 2’s lines ends at each, so the loop must leave the cell at
      both.
    diagonal: >-
      What you know of a corner passes along a diagonal. The lines at opposite corners of a cell add up
      to its number. The lines at two corners that face each other across a dot add up to 0 or 2. So
      exactly one line at a corner of a 2 means exactly one at its opposite corner, and one at the
      nearest corner of the next cell. Carry the count on until it decides a side.
    sides: >-
      Every cell is inside the loop or outside it. Start outside the grid and walk in: passing over a
      line takes you into the loop or out of it, and passing over a cross changes nothing. Shade the
      inside lightly. Where an inside cell meets an outside cell, draw a line. Between two inside cells,
      or two outside cells, put a cross.
    next_door: >-
      Work out which cells next to a number are inside the loop. Toward two cells that are both inside
      or both outside, it has two lines or two crosses. Toward one inside and one outside, it has one
      line and one cross. Compare that with what the number still needs. All beyond the grid is outside.
    trial: >-
      When nothing else works, choose a side near the end of a line, and suppose a line or a cross
      there. Follow the easier steps, lightly in pencil. If a rule is broken, that choice was wrong:
      undo the steps, and mark the opposite. If no rule is broken soon, you have proved nothing, so
      try another.
  step:
    example: Here is a finished puzzle. The loop runs along {number} sides of the {number} in {place}.
    zero: "{cell} is a 0."
    closed: The loop is closed, and every number has its lines.
    enough: The {number} in {place} has all its lines.
    needs_all: The {number} in {place} needs every side that is left.
    one_way: The line that ends at {place} can go on in only one direction.
    no_branch: The dot at {place} has its two lines.
    dead_end: The dot at {place} is a dead end.
    threes: "{cells} are 3s side by side."
    slanting_threes: "{cells} are 3s that touch at a corner."
    closing: A line at {edge} would close the loop too early.
    arrival: "The line that ends at {dot} can take only one of the {number}’s sides there, and the {number} can spare no other."
    corner: "Count the lines at the corners: {links}."
    cornered_two: The 2 in {cell} must turn a corner with both its lines. Either way, the loop leaves it at {dots}.
    both_inside: "{inside} are both inside the loop."
    both_outside: "{outside} are both outside the loop."
    in_and_out: "{inside} is inside the loop, and {outside} is outside."
    inside_at_rim: "{inside} is inside the loop, and at the edge of the grid."
    outside_at_rim: "{outside} is outside the loop, and at the edge of the grid."
    alike_drawn: The cells across {edges} are both inside or both outside, and {cell} has no room for two more crosses.
    alike_crossed: The cells across {edges} are both inside or both outside, and {cell} has no room for two more lines.
    unlike_drawn: Across {edges}, one cell is inside and one is outside. That takes the last cross of {cell}.
    unlike_crossed: Across {edges}, one cell is inside and one is outside. That takes the last line of {cell}.
  fault:
    stops: a line stops at {place}
    branches: the loop branches at {place}
    too_few: the {number} in {place} cannot get enough lines
    too_many: the {number} in {place} has too many lines
    closes: the loop through {place} closes too early
    no_loop: there is no room for a loop
