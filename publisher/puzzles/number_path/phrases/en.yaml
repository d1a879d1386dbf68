number_path:
  name: Number path
  task: Make a path of numbers!
  title: Number Paths
  rules: >-
    Write a number in every empty cell, to make one path from 1 to the last number. Each number is
    used once, and touches the next by a side or a corner. Rings mark the ends of the path.
  brief: Fill every cell with the numbers from 1 up, once each. Each must touch the next, by a side or a corner.
  tips: >-
    You need not begin at 1. Look for two numbers with just one missing between them, and for
    numbers that have only one empty cell beside them. Count down as well as up. Every cell must be
    used, so watch the corners and the edges. The path may cross itself where four cells meet.
  legend_ring: A dashed ring marks what has just been found.
  promise:
    easy: Single gaps and numbers with one way out are enough.
    medium: You will need to count steps, or to ask which number can fill a cell.
    hard: You will need to compare the routes that could join two numbers.
    expert: Somewhere you must suppose a number’s cell, and follow it until the path breaks.
  technique:
    single_gap: Single gap
    one_way: One way out
    reach: Reach
    dead_end: Dead end
    lone_cell: Lone cell
    bottleneck: Bottleneck
    pocket: Pocket
    detour: Detour
    routes: Listing routes
  gist:
    single_gap: only this cell touches two numbers with one missing between them
    one_way: a number has no other empty cell to go on to
  lesson:
    single_gap: >-
      Find two numbers with just one missing between them, such as 7 and 9. The missing number must
      touch both. If only one empty cell does, it goes there.
    one_way: >-
      Find a number that still lacks the one before it or the one after it. If it touches only one
      empty cell, the missing number goes there.
    reach: >-
      Between 10 and 14, the number 11 is one step from 10 and three from 14. Count such steps
      through empty cells, from both ends of a gap. If only one cell is the right number of steps
      from each, the number goes there. Gaps whose ends lie far apart are the best to try.
    dead_end: >-
      The path must enter a cell and leave it. So if a cell touches only one empty cell, or none,
      its number comes just before or after a number that is already beside it. List those that are
      still missing. If just one of them fits, write it in.
    lone_cell: >-
      Every cell must be used. Choose one that is out of the way, and count steps to it from the
      gaps nearby. If only one number can reach it, and still join both ends of its gap, that number
      goes there.
    bottleneck: >-
      Trace every route across a gap. If they all pass through a certain cell, the gap needs it,
      even if you cannot yet tell for which number. Mark the cell: every other gap must go round it.
    pocket: >-
      A cell that touches at most one empty cell must be joined to a number that is already beside it.
      Even if several such numbers would do, no others can go there. Keep the cell for them, and
      look again at the gaps that might have passed through it.
    detour: >-
      Find the cells that only one gap can reach. Its route must take in all of them, or they would
      stay empty, and it cannot use any cell twice. If every such route has a number in the same
      cell, write it in.
    routes: >-
      List a gap’s routes. Cross out those that miss a cell which no other gap can reach. A number
      can go only where one of the remaining routes puts it, and a cell that they all use is closed
      to other gaps.
  step:
    single_gap: Only one empty cell touches both {low} and {high}.
    one_way: "{end} must touch {number}, and has only one empty cell beside it."
    reach: Counting steps through empty cells from {ends} leaves only one place for {number}.
    dead_end: "{cell} touches only one empty cell, so its number must come just before or after one that is already beside it. Of those, only {number} fits there."
    dead_end_shut: "{cell} touches no empty cell, so its number must come just before or after one that is already beside it. Of those, only {number} fits there."
    path_end: "{cell} touches only one empty cell, so its number must end the path, or come just before or after one that is already beside it. Of those, only {number} fits there."
    path_end_shut: "{cell} touches no empty cell, so its number must end the path, or come just before or after one that is already beside it. Of those, only {number} fits there."
    lone_cell: No number but {number} can reach {cell}.
    bottleneck: Every route for the numbers {first} to {last} passes through {cells}.
    pocket: "{cell} touches only one empty cell, so it can hold only {numbers}."
    pocket_shut: "{cell} touches no empty cell, so it can hold only {numbers}."
    detour: Only the numbers {first} to {last} can reach {cells}. The routes that do so all agree on one number’s cell.
    only_route: The routes for the numbers {first} to {last} that use no cell twice all agree on one number’s cell.
    routes: List the routes for the numbers {first} to {last}, and keep those that leave no cell out of reach.
  fault:
    twice: "{cells} are both {number}"
    apart: "{number} does not touch {next}"
    no_cell: no cell is left for {first}
    no_route: no route is left for the numbers {first} to {last}
    stranded: the path cannot take in {cell}
