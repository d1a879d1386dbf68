kakuro:
  name: Kakuro
  task: Make the numbers add up!
  title: Kakuro
  rules: >-
    Write a digit from 1 to 9 in every white cell. A number above a diagonal is the sum of the run of
    white cells to its right, and a number below a diagonal is the sum of the run under it. No digit
    may come twice in one run.
  brief: Fill each run of white cells with different digits, 1 to 9, that add up to the number on its left or above it.
  tips: >-
    Start with short runs that have very low or very high sums. In two cells, 3 is always 1 and 2,
    and 17 is always 8 and 9. Where two such runs cross, they often share just one digit.
  sums_note: Count the cells in the run, and then find its sum in bold. Each group is one set of digits, in any order.
  legend: R2C3 means row 2, column 3. In Kakuro, count the shaded top row and left column too.
  legend_shaded: The rounded patches show the cells to look at.
  legend_shades: The rounded patches show the cells to look at, and the darker ones show why.
  pencil_marks: >-
    From here on, use pencil marks. In an empty cell, write small every digit that both its runs
    allow: one that can help to make each sum, and is not yet in either run. Cross a mark out when
    you rule it out.
  promise:
    easy: Subtracting, and comparing two sums where they cross, are enough.
    medium: You will need to pencil in the digits that a cell could hold, and rule some out.
    hard: You will need to work out which sets of digits fit a whole run.
    expert: Somewhere you must add up a whole area, or suppose a digit and follow it until a sum fails.
  run:
    across: the {total} across from {cell}
    down: the {total} down from {cell}
  bare_run:
    across: the run across from {cell}
    down: the run down from {cell}
  technique:
    last_cell: Last cell
    crossing: Crossing
    remainder: What is left
    last_candidate: Last choice
    partners: Partners
    only_place: Only place
    limits: Least and most
    subset: Reserved digits
    combinations: Sets that fit
    arrangement: Orders that fit
    area: Sum of an area
  gist:
    last_cell: subtract a run’s other digits from its sum
    crossing: the sums across and down share just one digit
    remainder: what the two runs still need allows just one digit
  lesson:
    last_cell: When a run has one empty cell, take its other digits away from its sum. What is left goes in that cell.
    crossing: >-
      Very low and very high sums can be made from only a few digits. Where two runs cross, list the
      digits that each can use. If just one is in both lists, it goes in the cell that they share.
    remainder: >-
      Take the digits that a run already has away from its sum. Its empty cells must make the rest,
      without using those digits again. Compare the digits that can do so with those that the
      crossing run allows.
    last_candidate: When all but one of a cell’s pencil marks are crossed out, write that digit in.
    partners: >-
      When a run has two empty cells, each digit in one needs a partner in the other to complete the
      sum. Cross out any digit whose partner cannot go there.
    only_place: >-
      Sometimes every way to make a sum uses a certain digit. If only one of the run’s cells can hold
      that digit, it goes there.
    limits: >-
      Choose an empty cell, and add up the smallest pencilled digits of the run’s other empty cells.
      Cross out any digit that would then take the sum too high. Do the same with the largest, and
      cross out any digit that would leave it too low.
    subset: >-
      If two cells of a run can hold only the same two digits, they use both. Cross those digits out
      in the rest of the run. The same goes for three cells with three digits, and four with four.
    combinations: >-
      List the sets of digits that would complete a run. Drop each set that cannot be shared out among
      the empty cells, given their pencilled digits. Then cross out any digit that is in none of the
      sets that are left.
    arrangement: >-
      Take each set of digits that still fits a run, and see which cell could take which digit. A
      cell that alone can hold one digit of a set is not free for the others. Cross out any
      pencilled digit that its cell never gets.
    area: >-
      Find a group of empty cells that is joined to the others by a single cell. Add up what its runs
      across still need, and then what its runs down still need. One total includes the joining cell
      and the other does not, so the difference is its digit.
  step:
    last_cell: "{run} has one empty cell, and {working}."
    crossing: "{across} can use only {first}. It crosses {down}, which can use only {second}."
    remainder: "{across} can still take {first}. It crosses {down}, which can still take {second}."
    last_candidate: Every other digit has been ruled out of {cell}.
    partners: "{cells} must add up to {rest}, and each digit needs its partner in the other cell."
    only_place: "{run} must have the digit {digit}, and only one of its cells can hold it."
    least: "{run} needs {rest} from its empty cells, and at least {limit} will come from {cells}."
    most: "{run} needs {rest} from its empty cells, and at most {limit} can come from {cells}."
    subset: "In {run}, {cells} must hold {digits} between them."
    combinations: "Only {sets} will fit the empty cells of {run}."
    arrangement: "The empty cells of {run} hold {sets}, and only some orders fit."
    area_across: "By the sums down, {cells} add up to {less}. By the sums across, they add up to {more} with {cell}."
    area_down: "By the sums across, {cells} add up to {less}. By the sums down, they add up to {more} with {cell}."
  fault:
    run: "{run} cannot be made from different digits"
