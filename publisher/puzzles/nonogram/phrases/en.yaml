nonogram:
  name: Nonogram
  task: Shade the right squares!
  title: Nonograms
  rules: >-
    Shade cells to find a hidden picture. The numbers beside a row or above a column give the
    lengths of its runs of shaded cells, in order. At least one blank cell lies between two runs.
  rules_givens: If a cell is printed shaded or crossed, it is a start for you.
  brief: Shade cells to find a picture. The numbers give each line’s runs of shaded cells, in order, with gaps between.
  tips: >-
    A line is a row or a column. Start with the largest numbers: a run longer than half its line
    covers the middle wherever it lies. Put a small cross in each cell that must stay blank. After
    each new mark, look along the line that crosses it. Never guess from the picture.
  promise:
    easy: Overlaps, edges and finished lines are enough.
    medium: You will need to ask how far a run can reach, and which gaps are too small.
    hard: >-
      At some point you must list the ways in which one row’s or column’s runs can fit, and mark the
      cells on which they all agree.
    expert: Somewhere you must suppose a cell, and follow it until a line cannot be met.
  span: "{first} to {last}"
  are_shaded: "{cells} are shaded"
  are_shaded_one: "{cells} is shaded"
  are_blank: "{cells} are blank"
  are_blank_one: "{cells} is blank"
  answer_shaded: "{cell} is shaded."
  answer_blank: "{cell} is blank."
  suppose_shaded: Suppose that {cell} is shaded.
  suppose_blank: Suppose that {cell} is blank.
  legend_shaded: The pale band is the line to look at. A cross marks a blank cell.
  legend_shades: The pale band is the line to look at. A cross marks a blank cell.
  legend_ring: A ring marks each cell that has just been decided.
  legend_trial: The smaller squares and crosses would follow from what is supposed.
  technique:
    exact_fit: Exact fit
    finished_line: Finished line
    edge: Edge
    overlap: Overlap
    one_run_left: One run left
    small_gap: Small gap
    near_edge: Near an edge
    longest_run: Longest run
    whole_line: Whole line
  gist:
    exact_fit: the runs and their gaps fill the line, or it has none
    finished_line: all the runs are shaded, so the rest is blank
    edge: a run that starts at an end can be counted off
    overlap: a run covers some cells wherever it lies
  lesson:
    exact_fit: >-
      Add up a line’s numbers, and add one for each gap between them. If that makes the length of
      the line, the runs can lie in only one way. A line marked 0 is all blank.
    finished_line: >-
      Once all the runs of a line are shaded, every other cell in it is blank. Cross those cells, as
      they will help in the lines that cross this one.
    edge: >-
      A shaded cell at the end of a line starts the nearest run. Count that run off, and cross the
      cell after it. Crosses and finished runs at an end just move the end inward.
    overlap: >-
      Imagine a line’s runs pushed as far as they go to one end, and then to the other. Any cell that
      the same run covers both times is shaded. Leave out crosses and finished runs at the ends.
    one_run_left: >-
      When only one run of a line is unfinished, every shaded cell outside the finished runs is part
      of it. Shade the cells between those, to join them. Then cross the cells that the run cannot
      reach, because they are too far away or lie beyond a cross.
    small_gap: >-
      A gap between crosses stays blank if it is shorter than every run that is left. The gap at an
      end stays blank if it is shorter than the run that comes first from that end.
    near_edge: >-
      Look in from either end of a line, at the nearest run and the nearest shaded cell. If the run
      and a blank cannot fit before that cell, the cell is part of the run. Count the run’s length
      from the end, and shade from that cell to where you stop. Cross any cell at the end that the
      run cannot reach.
    longest_run: >-
      A block of shaded cells that is as long as the longest run left cannot grow. Cross the cell on
      each side of it, even if you do not yet know which run it is.
    whole_line: >-
      Ask which run each shaded cell could belong to, and which gaps each run could lie in. Go
      through the ways that remain. A cell that is shaded in all of them is shaded, and one that is
      shaded in none is blank.
    trial: >-
      When no line gives anything, suppose that a cell is shaded: a corner of the unsolved part is
      best. Follow its row and its column lightly in pencil, and then the lines that cross them. If
      some line’s runs no longer fit, the cell is blank. If all still fit, you have proved nothing.
  step:
    exact_fit: "{line} ({runs}) is filled exactly, with no cell to spare."
    empty_line: "{line} has no run at all."
    finished_line: "{line} ({runs}) already has all its shaded cells."
    edge: In {line} ({runs}), the unfinished part has a shaded cell at one end, so the run of {run} starts there.
    overlap: >-
      In {line} ({runs}), the unfinished part is {run} cells long. Slide its runs to one end and
      then to the other: a run covers some cells both times.
    one_run_left: >-
      In {line} ({runs}), only the run of {run} is unfinished, so it takes in every shaded cell that
      is in no other run.
    small_gap: In {line} ({runs}), a gap is too small even for the shortest run left, of {run}.
    small_first_gap: In {line} ({runs}), the gap at one end is too small for the run of {run}, which comes first from there.
    near_edge: In {line} ({runs}), a shaded cell is so near an end of the unfinished part that it belongs to the run of {run}.
    longest_run: In {line} ({runs}), a block of {run} is as long as any run that is left, and cannot grow.
    whole_line: In {line} ({runs}), go through the ways in which the runs can still lie, and see where they all agree.
    follows: Look at {line} ({runs}).
    ways: In {line} ({runs}), the runs can only cover the cells {ways}. Compare these ways.
    example: >-
      Here is a finished puzzle. The numbers of {line} are {runs}, so it has runs of those lengths,
      in that order, with a gap between.
  fault:
    no_fit: the numbers of {line} ({runs}) cannot be met
    totals: the rows’ numbers add up to {rows}, and the columns’ to {columns}
  child:
    rules: >-
      Find the hidden picture! The numbers tell you how many squares to shade in each row and
      column. 3 1 means: shade 3 together, leave a gap, then shade 1.
