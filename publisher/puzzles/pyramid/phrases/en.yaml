pyramid:
  name: Number pyramid
  task: Find the missing numbers!
  title: Number Pyramids
  rules: Each brick is the sum of the two bricks just below it. Fill in the empty bricks.
  brief: Each brick is the sum of the two below it.
  gap: The brick two rows above a gap holds the numbers on both sides of the gap, and the missing number twice.
  tips: >-
    Look for three bricks that touch, one above two. If you know the lower two, add them. If you
    know the upper one and one below it, subtract. When neither works, find a gap between two
    numbers in a row. The brick two rows above the gap holds both numbers, and the missing one twice.
  promise:
    easy: The bottom row is given. Add your way up to the top.
    medium: You will need to subtract as well as add.
    hard: Adding and subtracting are not enough. Somewhere you must work across a gap.
    expert: You will need to work out several bricks together, as in algebra.
  technique:
    adding: Adding
    subtracting: Subtracting
    across_a_gap: Across a gap
    equations: Several bricks together
  legend: In a pyramid, rows are counted from the top, and bricks from the left.
  place: Row {row}, brick {brick}
  look: "{place}. {technique}."
  answer: "{place} is {number}."
