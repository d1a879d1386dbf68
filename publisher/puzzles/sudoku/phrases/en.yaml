sudoku:
  task: Fill every empty square!

variant:
  diagonal: Diagonal
  windoku: Windoku
  jigsaw: Jigsaw
  killer: Killer
  samurai: Samurai
  anti_knight: Anti-Knight
  arrow: Arrow
  consecutive: Consecutive
  greater_than: Greater Than
  kropki: Kropki
  kropki_pairs: Kropki Pairs
  odd_even: Odd-Even
  sandwich: Sandwich
  thermo: Thermo
  xv: XV
  xv_pairs: XV Pairs
  twin: Twin
  butterfly: Butterfly
  windmill: Windmill
  sohei: Sohei
  whispers: German Whispers
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  skyscrapers: Skyscrapers

rules:
  classic: Fill the grid so that every row, every column and every box holds {symbols} once each.
  diagonal: Fill the grid so that every row, every column, every box and both shaded diagonals hold {symbols} once each.
  windoku: Fill the grid so that every row, every column, every box and every shaded window holds {symbols} once each.
  jigsaw: Fill the grid so that every row, every column and every region with a heavy border holds {symbols} once each.
  killer: >-
    Fill the grid so that every row, every column and every box holds {symbols} once each. The
    digits in a dashed cage all differ, and add up to the number in its corner.
  samurai: >-
    Five grids overlap. Fill them so that in each of them every row, every column and every box
    holds {symbols} once each. A shared box counts for both of its grids.
  twin: Two grids overlap. Fill them so that in each of them every row, every column and every box holds {symbols} once each. The shared box counts for both grids.
  butterfly: Four 9×9 grids overlap, one in each corner of the square. Fill them so that in each of them every row, every column and every box holds {symbols} once each. In each line of twelve cells, the first nine make one row or column, and the last nine make another.
  windmill: "Five 9×9 grids overlap: one in the middle, and four around it like sails. Fill them so that in each of them every row, every column and every box holds {symbols} once each. A shared box counts for both of its grids."
  sohei: Four 9×9 grids overlap in a ring. Fill them so that in each of them every row, every column and every box holds {symbols} once each. A shared box counts for both of its grids, and the square in the middle stays empty.
  calcudoku: Fill the grid so that every row and every column holds {symbols} once each. A cage is a group of cells with a heavy outline. Its digits make the number in its corner, using the sign beside it. A digit may repeat in a cage, but not in a row or column. A number with no sign is that cell’s digit.
  futoshiki: Fill the squares so that every row and every column holds {symbols} once each. Each sign between two squares points to the smaller digit.
  skyscrapers: Fill the grid so that every row and every column holds {symbols} once each. Each digit is the height of a building. A number outside says how many buildings can be seen from there along that line. A taller building hides all the lower ones behind it.
  calcudoku_sums: Fill the grid so that every row and every column holds {symbols} once each. The digits inside a heavy border add up to the number in its corner.

promise:
  beginner: More than half of the grid is given. Scanning is enough, and there are many ways forward.
  easy: Scanning is enough. Look for a box in which some digit has only one place left, or a line with just one empty cell.
  medium: You will need rows and columns as well as boxes, and perhaps a closer look at single cells, but no pencil marks.
  hard: Time for pencil marks. Look for pairs, and for digits that are locked into one line of a box.
  expert: "Pencil marks throughout, and at least one harder pattern, in which a few cells together rule out a digit."
  master: You will need a rare pattern, such as a quad, or an argument from the fact that there is only one solution.
  extreme: Patterns alone are not enough. Follow chains of consequences across the grid, and be ready to test an assumption.
  killer_easy: Scan the boxes, and let each sum give you the last digit of its cage.
  killer_medium: List the ways to make each sum, and remember that every row, column and box has the same total.
  killer_hard: Look for digits that a cage must hold, and for pairs of cells whose sum you can work out.
  killer_expert: "You will need a harder pattern, in which a few cells together rule out a digit, or the sum of three or four cells that no cage groups."
  marks_easy: Scan the boxes, rows and columns, and use the clues to rule out places for a digit, or to fill a cell.
  marks_medium: You will need rows and columns as well as boxes, and perhaps a closer look at what the clues leave for single cells.
  marks_hard: Time for pencil marks. Test the candidates against the clues, and look for pairs and for digits that are locked into one line.
  marks_expert: "Pencil marks throughout, and at least one harder pattern of several cells, or a clue with many ways to fill it."

symbols:
  digits: the digits 1 to {last}
  digits_and_letters: 1 to 9 and A to {last}
  letters: the letters A to {last}
  word: the letters of {word}
  shapes: all {count} shapes
  numbers: the numbers 1 to {last}
  pictures: all {count} pictures

name:
  cell: R{row}C{column}
  cell_in_full: row {row}, column {column}
  row_label: R{number}
  column_label: C{number}
  row: row {number}
  column: column {number}
  box: box {number}
  region: the region that starts at {cell}
  window: window {number}
  diagonal_1: the diagonal from the top left
  diagonal_2: the diagonal from the top right
  cage: the cage of {total} at {cell}
  top_left: "{house} of the top left grid"
  top_right: "{house} of the top right grid"
  centre: "{house} of the center grid"
  bottom_left: "{house} of the bottom left grid"
  bottom_right: "{house} of the bottom right grid"
  top: "{house} of the top grid"
  left: "{house} of the left grid"
  right: "{house} of the right grid"
  bottom: "{house} of the bottom grid"
  consecutive: the bar between {cell} and {other}
  kropki_consecutive: the white dot between {cell} and {other}
  kropki_pairs_consecutive: the white dot between {cell} and {other}
  double: the black dot between {cell} and {other}
  pair_sum: the sum of {total} at {cell} and {other}
  greater: the sign between {cell} and {other}
  odd: the circle at {cell}
  even: the square at {cell}
  thermo: the thermometer from {cell}
  arrow: the arrow from {cell}
  sandwich: the sandwich of {total} in {line}
  no_bar: the missing bar between {cell} and {other}
  no_dot: the missing dot between {cell} and {other}
  no_letter: the missing letter between {cell} and {other}
  whisper: the line from {cell} to {other}
  calculation: the cage {label} at {cell}
  skyscraper: the clue {total} beside {cell} in {line}
  rows: rows
  columns: columns

explain:
  title: Step by step
  verdict: "Grade: {grade}. Rating: {rating}. Hardest step: {technique}."
  legend: R2C3 means row 2, column 3. Boxes are numbered left to right, then top to bottom.
  singles: A run of {count} singles
  solution: Solution
  step: "Step {number}: {title} (rating {rating})"

technique:
  full_house: Full house
  hidden_single: Hidden single
  hidden_single_box: Hidden single in a box
  hidden_single_line: Hidden single in a line
  direct_pointing: Direct pointing
  direct_claiming: Direct claiming
  direct_hidden_pair: Direct hidden pair
  naked_single: Naked single
  direct_hidden_triple: Direct hidden triple
  pointing: Pointing
  claiming: Claiming
  naked_pair: Naked pair
  x_wing: X-Wing
  hidden_pair: Hidden pair
  naked_triple: Naked triple
  swordfish: Swordfish
  hidden_triple: Hidden triple
  xy_wing: XY-Wing
  xyz_wing: XYZ-Wing
  unique_rectangle: Unique rectangle
  unique_loop: Unique loop
  naked_quad: Naked quad
  jellyfish: Jellyfish
  hidden_quad: Hidden quad
  bug: BUG
  aligned_pair_exclusion: Aligned pair exclusion
  x_chain: X-Chain
  y_cycle: Y-Cycle
  forcing_chain: Forcing chain
  trial: Trial
  cage_remainder: Last cell of a cage
  cage_combination: Cage combinations
  rule_of_45: "Rule of {total}"
  cage_pointing: Cage pointing
  innies_outies: Innies and outies
  wide_innies_outies: Wide innies and outies
  skyscraper: Skyscraper
  two_string_kite: Two-String Kite
  w_wing: W-Wing
  xy_chain: XY-Chain
  nishio: Nishio
  mark_single: Forced by a clue
  mark_limits: Limits of a clue
  mark_candidates: Candidates against a clue
  mark_fillings: Clue combinations
  wide_fillings: Wide clue combinations
  mark_pointing: Clue pointing
  sight_pointing: Knight pointing
  line_scan: Hidden single
  line_total: Total of a line
  thermo_mark_limits: Thermometer bounds
  arrow_mark_limits: Least and greatest sums
  sandwich_mark_limits: Sandwich limits
  odd_even_mark_limits: Odd or even
  calcudoku_mark_single: Last digit of a cage
  calcudoku_mark_limits: Digits that fit a cage
  skyscrapers_mark_limits: Too tall to stand there
  futoshiki_mark_single: Forced by a sign
  futoshiki_mark_limits: Too big or too small

step:
  remove: Remove {candidates}.
  digits_from: "{digits} from {cells}"
  run: In turn, {singles}.
  last_cell: "{cell} is {digit} (the last cell of {house})"
  only_place: "{cell} is {digit} (its only place in {house})"
  only_digit: "{cell} is {digit} (nothing else fits)"
  full_house: The last empty cell of {houses} is {cells}, so it takes the missing {digits}.
  hidden_single: In {houses}, every empty cell but one is ruled out for {digits}. So {cells} is {digits}.
  naked_single: Everything but {digits} is ruled out at {cells}, so it is {digits}.
  locked: In {houses}, the only places for {digits} are {cells}. They lie in {covers}, so that is where its {digits} must be.
  leaves: So {digit} cannot be at {ruled_out}, and its only place in {house} is {cell}.
  naked: In {houses}, cells {cells} can hold only {digits}. They use up those digits, so no other cell there can have one.
  hidden: In {houses}, the digits {digits} can go only in {cells}. They fill those cells, so no other digit can go there.
  fish: In {houses}, the digit {digits} can go only where they cross {covers}. So {covers} must each have their {digits} at one of those crossings, and nowhere else.
  xy_wing: >-
    {pivot} is {x} or {y}. If it is {x}, then {first} is {z}; if it is {y}, then {second} is {z}.
    Either way, a cell that sees both {first} and {second} cannot be {z}.
  xyz_wing: >-
    {pivot} is {x}, {y} or {z}. If it is {x}, then {first} is {z}; if it is {y}, then {second} is {z}.
    So one of these three cells is {z}, and a cell that sees them all cannot be.
  digit_at: "{digit} at {cells}"
  swap: >-
    Without their extra candidates ({extras}), cells {cells} would hold only {digits}.
    Those two digits could then swap places, and the puzzle would have a second solution.
  grave: >-
    Without the extra candidates ({extras}), every empty cell would have two candidates,
    and every missing digit two places in each house. Such a grid never has just one solution.
  extra: So {cells} must be {digits}.
  type_2: A cell that sees {cells} cannot have that digit.
  type_3: Whichever cell it is, together with {partners} it uses up {digits} in {house}.
  type_3_hidden: >-
    In {house}, the digits {digits} can go only in {cells}, which have room for just one of them,
    and in {partners}. That leaves no room there for any other digit.
  type_4: In {house}, the digit {digits} can go only in {cells}. So one of them is {digits}, and the other takes an extra candidate.
  would_empty: "{cell} cannot be {digit}, as that would leave no digit for {partner}."
  suppose: Suppose {cell} is {digit}.
  suppose_not: Suppose {cell} is not {digit}.
  suppose_instead: Suppose instead that {cell} is {digit}.
  suppose_also: Suppose also that {cell} is {digit}.
  then_place: Then {cell} is {digit} (its only place left in {house}).
  then_digit: Then {cell} is {digit} (no other digit is left).
  rules_out: That rules out {candidates}.
  no_place: Now {house} has no place for {digit}.
  no_digit: Now no digit is left for {cell}.
  refuted: So {cell} cannot be {digit}.
  go_back: So go back to before supposing that {cell} is {digit}, and rule that out.
  ends: So {cell} is {digit} or {last_cell} is {last_digit}, and whatever clashes with both can go.
  returns: That contradicts what was supposed, so {cell} must be {digit}.
  cycle: One of these two cases is true, so whatever clashes with both can go.
  digit_cases: "{cells} must be {digits}."
  place_cases: In {house}, the digit {digits} must be at {cells}.
  every_case: Every case rules out the same candidate.
  cage_remainder: The last empty cell of {cage} is {cell}, and it takes {digit} to make up the sum.
  cage_sets: With the digits still open to it, {cage} can only be {sets}.
  cage_fit: A digit that fits none of those ways cannot stay in its cell.
  cage_needs: So it holds {digit}, at {cells}, and a cell that sees all of those cannot.
  innies: The digits of {houses} add up to {whole}. The cages wholly inside add up to {caged}, which leaves {rest} for {cells}.
  outies: The digits of {houses} add up to {whole}. The cages that cover them add up to {caged}, so {rest} sticks out, at {cells}.
  less_filled: Take away what is already at {filled}, and {total} is left for {cells}.
  cannot_make: A digit that is in no way of making {total} there can go.
  sums_fail: Try {digits} at {cell}. Every way of going on from there breaks a house or a sum.
  only_allowed: "{cell} is {digit} (from {house})"
  mark_single: With the digits already there, {cells} can only be {digit}.
  mark_candidates: Some candidates cannot meet that, whichever of the other candidates there they go with.
  mark_fillings: List the few ways to do that with the candidates left. A candidate that is in none can go.
  wide_fillings: Go through all the ways to do that with the candidates left. A candidate that is in none can go.
  mark_pointing: Every way to do that puts {digit} at {cells}, so the rest of {house} cannot have it.
  sight_pointing: In {house}, the only places for {digit} are {cells}. A cell that sees them all, by a line, a box or a knight’s move, cannot have it.
  line_sum: The digits of {house} add up to {whole}. The cages there ({cages}) account for all but {cell}, which leaves {digit} for it.
  line_product: The digits of {house} multiply to {whole}. The cages there ({cages}) account for all but {cell}, which leaves {digit} for it.
  check: "To check: {equation}."
  cannot_go: So {digit} cannot go in {cells}.
  ways: Here that can only be {ways}.
  no_way: With {digit} at {cell}, there would be no way to make that true.
  too_big: With {digit} at {cell}, {other} would have to be greater than {digit}, and it cannot be.
  too_small: With {digit} at {cell}, {other} would have to be smaller than {digit}, and it cannot be.
  too_tall: A {digit} at {cell} would hide every lower building behind it, so you would see no more than {count}.
  hides_all: Only the tallest building can hide all the others.
  all_seen: To see them all, each must be taller than the one before.
  other_count: With any other missing height at {cell}, you would see too many or too few.
  own_cage_remainder: "{cell} is the last empty cell of its cage, and it takes {digit} to make up the sum of {total}."
  own_full_house: "{cells} is the last empty cell of its region, so it is {digits}."

lesson:
  title: Lesson
  legend: R2C3 means row 2, column 3. Boxes are numbered left to right, then top to bottom.
  legend_boxes: Boxes are numbered left to right, then top to bottom.
  legend_crosses: A cross marks a cell that cannot hold the circled symbol.
  legend_marks: "The small digits are candidates: what could still go in a cell. A circled one is part of the pattern, and a slashed one is ruled out."
  legend_sees: "A cell sees those in its row, column and box."
  simple_last: "Look at the shaded squares. Only the one with a frame was empty. What was missing? It was {digit}!"
  simple_only: "Look at the shaded squares. Where can {digit} go? Not on a cross: the circles show why. Only the square with a frame is left!"
  legend_chain: A solid circle is taken to be true, and a dashed circle false.
  full_house: When a row, a column or a box has just one empty cell, it takes the one symbol that is missing. Look for these first.
  hidden_single_box: Choose a box, and see what it lacks. For each in turn, cross out the cells whose row or column already has it. If just one cell is left, that is its place.
  hidden_single_line: Choose a row or a column, and see what it lacks. For each in turn, cross out the cells whose box, row or column already has it. If just one cell is left, that is its place.
  direct_pointing: Even when you cannot place a digit in a box, you may know which row or column it lies in. That blocks the line in the next box, just as a written digit would.
  direct_claiming: If a line’s places for a digit all lie in one box, the rest of that box cannot have it. That may leave the digit one place in a neighboring line.
  direct_hidden_pair: If two digits can go only in the same two cells of a row, a column or a box, those cells are taken. That may leave a third digit just one place.
  naked_single: Choose a cell, and run through the symbols in its row, its column and its box. If only one symbol is in none of them, it goes in that cell.
  direct_hidden_triple: If three digits can go only in the same three cells of a row, a column or a box, those cells are taken. That may leave a fourth digit just one place.
  pointing: If a box’s places for a digit all lie in one row or column, the digit cannot be anywhere else in that line.
  claiming: If a line’s places for a digit all lie in one box, the digit cannot be anywhere else in that box.
  naked_pair: Two cells of a row, a column or a box that have the same two candidates, and no others, use up both digits.
  x_wing: Choose a digit. Find two {rows} in which all its places lie in the same two {columns}. Each of these {rows} needs the digit once, so together they supply it to both {columns}. Remove it from every other cell of those {columns}. It also works if you start with two {columns}.
  hidden_pair: If two digits can go only in the same two cells of a row, a column or a box, those cells have no room for any other candidate.
  naked_triple: Three cells of a row, a column or a box that have only three candidates between them use up all three. A cell need not have every one.
  swordfish: Choose a digit. Find three {rows} in which all its places lie in the same three {columns}. Each of these {rows} needs the digit once, so together they supply it to all three {columns}. Remove it from every other cell of those {columns}. It also works if you start with three {columns}.
  hidden_triple: If three digits can go only in the same three cells of a row, a column or a box, those cells have no room for any other candidate.
  xy_wing: "Find a cell with just two candidates, say 1 and 2. It must see two other cells, the wings: one with just 1 and 3, and one with just 2 and 3. Whichever digit the first cell takes, one wing becomes 3. So remove 3 from every cell that sees both wings."
  xyz_wing: Find a cell with just three candidates, say 1, 2 and 3. It must see one cell with just 1 and 3, and another with just 2 and 3. One of these three cells has to be 3. So remove 3 from every cell that sees all three.
  unique_rectangle: Four cells in two rows, two columns and two boxes cannot all be left with the same two candidates, because a puzzle has only one solution.
  unique_loop: "Find a loop of six cells or more, with two in each row, column and box that it touches. They cannot all be left with the same two candidates: those could then swap places, and a puzzle has only one solution."
  naked_quad: Four cells of a row, a column or a box that have only four candidates between them use up all four.
  jellyfish: Choose a digit. Find four {rows} in which all its places lie in the same four {columns}. Each of these {rows} needs the digit once, so together they supply it to all four {columns}. Remove it from every other cell of those {columns}. It also works if you start with four {columns}.
  hidden_quad: If four digits can go only in the same four cells of a row, a column or a box, those cells have no room for any other candidate.
  bug: Late in a puzzle, nearly every cell may have just two candidates. If they all had, it could not have just one solution. So one of the extra candidates is true.
  aligned_pair_exclusion: Take two cells, and try one candidate of the first with each candidate of the second. If every pairing would leave some cell with nothing, that candidate can go.
  x_chain: Follow one digit through rows, columns and boxes where it has two places. If it is not at one end of the chain it is at the other, so a cell that sees both ends cannot have it.
  y_cycle: Cells with two candidates can form a ring, in which each decides the next. There are just two ways to fill it, and whatever clashes with both can go.
  forcing_chain: Suppose that one candidate is false, and follow what that forces, cell by cell. You learn that one end of the chain or the other is true.
  trial: When no pattern is left, suppose that a candidate is true, and follow it in light pencil. If that breaks a rule, the candidate is false.
  cage_remainder: When a cage has one empty cell, take its other digits away from its sum. What is left goes in that cell.
  cage_combination: A sum can be made from different digits in only a few ways. List them, and strike out each candidate that is in none.
  rule_of_45: Every row, column and box holds the same digits, so each has the same total. Compare it with the cages there. If one cell is left over, the difference is its digit.
  cage_pointing: If a digit is in every way of making a cage’s sum, the cage must hold it. A cell that sees all its places there cannot.
  innies_outies: Every row, column and box adds up to {total}. Compare that with the cages there. If two cells are left over, inside or outside, you know their sum, as if they were a cage.
  wide_innies_outies: Every row, column and box adds up to {total}. Compare that with the cages there. If three or four cells are left over, a very high or very low sum for them rules out candidates.
  mark_single: Look for a clue that has most of its digits already. Try each digit in its empty cell. If only one keeps the rule, write it in.
  mark_limits: When you look for a digit’s place, skip each cell where it would break this rule. If just one cell is left, the digit goes there.
  mark_candidates: Write in the candidates of a clue’s cells. A candidate can go if the clue cannot be met with it and the candidates of the other cells.
  mark_fillings: When a clue can be met in only a few ways, list them. Strike out each candidate that is in none.
  wide_fillings: Even a clue with many ways to meet it may have none that uses some candidate. Take the candidates one by one, and look for a way for each.
  mark_pointing: If every way of meeting a clue uses some digit in one row, column or box, no other cell there can have that digit.
  sight_pointing: When a digit has few places left in a row, column or box, look for a cell that sees them all, counting knight’s moves. It cannot have the digit.
  line_scan: Choose a digit, and a row or a column that lacks it. Pass over the cells where another line or a clue rules it out. If just one cell is left, the digit goes there.
  line_total: Every row and column holds the same digits, so each has the same sum and the same product. If its cages account for all but one cell, you can work that cell out.
  legend_clue: A cross marks a cell that cannot hold the digit being placed, because of a circled digit or the clue.
  legend_sight: A circled digit also blocks the cells a knight’s move away.
  legend_limited: What the clues rule out is already taken as known.
  calcudoku_mark_single: A cage is a group of cells inside a heavy border. When it has just one empty cell, ask which digit makes the number in its corner. If a 3+ cage already has a 1, its other cell is 2. A cage of one cell simply shows its digit.
  calcudoku_mark_limits: Only some digits can make a cage’s number. Two cells marked 3+ must be 1 and 2, so no other digit fits there. When you look for a digit’s place in a row or column, skip the cages that it does not fit. If just one cell is left, the digit goes there.
  futoshiki_mark_single: "A sign points to the smaller digit. Look for a sign with a digit on one side: sometimes only one digit fits the other. A square that is smaller than a 2 must be 1. A square that is greater than the second biggest digit must be {last}."
  futoshiki_mark_limits: A sign points to the smaller digit. So the {last} is never at its point, and the 1 is never at its open end. A digit beside a sign rules out even more. When you look for a digit’s place in a row or column, skip the squares where it would be too big or too small.
  skyscrapers_mark_single: A number outside counts the buildings that you see from there. If it is 1, the tallest, the {last}, stands first and hides the rest. If it is {last}, you see them all, so they rise in order from 1. With other numbers, try each missing height and count what you would see.
  skyscrapers_mark_limits: A tall building hides the lower ones behind it. So where you must see many buildings, a tall one cannot stand near the front. To see 3, the tallest, the {last}, cannot be first or second. When you look for a tall building’s place, skip the cells where it would hide too many.
  legend_struck: A small digit with a slash through it cannot go in its cell. Any circled digit is one that rules it out.
  legend_frame: A square frame marks the answer.
  legend_other_grid: Where grids overlap, a circled symbol may lie in another grid that shares the crossed cell.

also:
  diagonal: No digit repeats along a shaded diagonal.
  windoku: No digit repeats in a shaded window.
  killer: The digits in a dashed cage all differ, and add up to the number in its corner.
  anti_knight: "Cells a chess knight’s move apart never hold the same digit. A knight moves in an L: two cells in a straight line, then one to the side."
  arrow: The digits along an arrow add up to the digit in its circle. They may repeat, if the other rules allow.
  consecutive: Neighbors are cells that share a side. A bar joins two that differ by 1. Neighbors without a bar never differ by 1.
  greater_than: Each sign between two cells points to the smaller digit.
  kropki: Neighbors are cells that share a side. A white dot joins two that differ by 1. A black dot joins two where one is double the other. Between 1 and 2 the dot may be either. Where there is no dot, neither is true.
  kropki_pairs: A white dot joins two digits that differ by 1. A black dot joins two where one is double the other. Not all dots are given, so digits with no dot between them may do either.
  odd_even: A gray circle holds an odd digit, and a gray square an even digit. Other cells may hold either.
  sandwich: A number outside the grid is the sum of the digits that lie between the 1 and the {last} in its row or column.
  thermo: The digits on a thermometer rise from its bulb to its tip, by steps of any size.
  xv: An X joins two cells that add up to 10, and a V two that add up to 5. Cells that share a side with no letter on it make neither sum.
  xv_pairs: An X joins two cells that add up to 10, and a V two that add up to 5. Not all letters are given, so other cells may make those sums too.
  whispers: Digits that are next to each other on a gray line differ by 5 or more.

screen:
  diagonal: No digit repeats along either of the two diagonal lines.
  consecutive: A white dot joins two neighbors that differ by 1. Neighbors without a dot never differ by 1.
  greater_than: Each short thermometer joins two cells. Its bulb holds the smaller digit.
  whispers: Digits that are next to each other on a green line differ by 5 or more.

brief:
  classic: Sudoku rules apply.
  jigsaw: 1-{last} once in each row, column and region.
  diagonal: No repeats on a diagonal line.
  windoku: No repeats in a shaded window.
  anti_knight: Cells a knight's move apart differ.
  arrow: An arrow adds up to its circle.
  odd_even: Circles are odd, squares even.
  sandwich: Clues sum the digits between 1 and {last}.
  thermo: Digits rise from each bulb.

tips:
  anti_knight: Each digit that you place blocks up to eight more cells. When you look for a digit’s place in a box, check the knight’s moves as well as the rows and columns.
  arrow: A circle is at most {last}, so the digits on a long arrow are low and its circle is high. Three different digits make at least 6. The {last} is never on an arrow of two cells or more.
  consecutive: Start beside a 1 or a {last}, which has only one possible partner across a bar. Along a chain of bars in one row or column, the digits run up or down in order. A missing bar tells you as much as a bar.
  greater_than: "The 1 can go only in a cell that all its signs point to, and the {last} only in one that none points to. Count along a chain of signs: a cell with three steps down from it is at least 4."
  killer: Start with the very low and very high sums, which can be made in few ways. Every row, column and box adds up to {total}, so the cages there may tell you what is left over.
  kropki: "A black dot joins one of these pairs: {doubles}. A white dot always joins an odd digit and an even one. A missing dot is a clue too."
  odd_even: When you look for the place of an even digit, pass over the circles, and for an odd digit the squares. Once the shapes and digits in a row, column or box account for all its even digits, the rest are odd.
  sandwich: "Find the 1s and the {last}s first: they are the crusts. A 0 means that they are side by side, and a high sum that they are far apart. Neither is counted in the sum. The digits outside the crusts add up to {rest} minus the clue."
  thermo: The 1 can only be in a bulb or off the thermometers, and the {last} only at a tip or off them. The third cell of a thermometer is at least 3, and each cell must leave room for those after it.
  xv: A V is 1 and 4, or 2 and 3. A 5 never touches a letter. A digit on one side of a letter gives you the other at once, and a missing letter rules digits out.
  whispers: A 5 is never on a line. Low digits (1 to 4) and high ones (6 to 9) take turns along it. A 4 can only be next to a 9, and a 6 next to a 1.
  calcudoku: "Start with the cages that can be made in only one way. The order in a cage does not matter: to subtract or divide, start from the larger digit."
  futoshiki: "The 1 is never at the open end of a sign, and the {last} never at its point. Count along a chain of signs: a square with two steps down from it is at least 3."
  skyscrapers: A 1 outside means that the {last} comes first. A {last} outside means that the buildings rise in order. The higher the number, the farther away the tall buildings must stand.
  butterfly: On the puzzles, light shading marks the cells that two grids share, and darker shading those that all four share. A digit there counts in each of them.
  twin: On the puzzles, shading marks the cells that two grids share. A digit there counts in both, so progress in one grid helps in the other.
  windmill: On the puzzles, shading marks the cells that two grids share. A digit there counts in both, so progress in one grid helps in the other.
  sohei: On the puzzles, shading marks the cells that two grids share. A digit there counts in both, so progress in one grid helps in the other.
  samurai: On the puzzles, shading marks the cells that two grids share. A digit there counts in both, so progress in one grid helps in the other.

why:
  consecutive: A bar joins {cell} and {other}, so they differ by 1.
  kropki_consecutive: A white dot joins {cell} and {other}, so they differ by 1.
  kropki_pairs_consecutive: A white dot joins {cell} and {other}, so they differ by 1.
  double: A black dot joins {cell} and {other}, so one is twice the other.
  pair_sum: The letter between {cell} and {other} says that they add up to {total}.
  greater: The sign says that {cell} is greater than {other}.
  odd: "{cell} has a circle, so it is odd."
  even: "{cell} has a square, so it is even."
  thermo: The digits rise along the thermometer from {cell} to {other}.
  arrow: The circle at {cell} is the sum of the arrow that ends at {other}.
  sandwich: In {line}, the digits between the 1 and the {last} add up to {total}.
  no_bar: No bar joins {cell} and {other}, so they do not differ by 1.
  no_dot: No dot joins {cell} and {other}, so they do not differ by 1, and neither is twice the other.
  no_letter: No letter joins {cell} and {other}, so they add up to neither 5 nor 10.
  whisper: Neighbors on the line from {cell} to {other} differ by 5 or more.
  calculation_given: The cage at {cell} has one cell, and shows {total}.
  calculation_sum: The digits of the cage at {cell} add up to {total}.
  calculation_difference: The two digits of the cage at {cell} differ by {total}.
  calculation_product: The digits of the cage at {cell} multiply to {total}.
  calculation_quotient: In the cage at {cell}, one digit is {total} times the other.
  skyscraper: Looking along {line} from {cell}, the number of buildings seen is {total}.

no_boxes:
  promise_marks_easy: Scan the rows and columns, and use the clues to rule out places for a digit, or to fill a cell.
  promise_marks_medium: Scanning is not enough. Look closely at single cells, and for two digits that must share two places.
  promise_marks_hard: Time for pencil marks. Test the candidates against the clues, and look for pairs.
  explain_legend: R2C3 means row 2, column 3.
  lesson_legend: R2C3 means row 2, column 3.
  lesson_legend_sees: "A cell sees those in its row and column."
  lesson_full_house: When a row or a column has just one empty cell, it takes the one symbol that is missing. Look for these first.
  lesson_direct_hidden_pair: If two digits can go only in the same two cells of a row or a column, those cells are taken. That may leave a third digit just one place.
  lesson_naked_single: Choose a cell, and run through the symbols in its row and its column. If only one symbol is in neither, it goes in that cell.
  lesson_direct_hidden_triple: If three digits can go only in the same three cells of a row or a column, those cells are taken. That may leave a fourth digit just one place.
  lesson_naked_pair: Two cells of a row or a column that have the same two candidates, and no others, use up both digits.
  lesson_hidden_pair: If two digits can go only in the same two cells of a row or a column, those cells have no room for any other candidate.
  lesson_naked_triple: Three cells of a row or a column that have only three candidates between them use up all three. A cell need not have every one.
  lesson_hidden_triple: If three digits can go only in the same three cells of a row or a column, those cells have no room for any other candidate.
  lesson_naked_quad: Four cells of a row or a column that have only four candidates between them use up all four.
  lesson_hidden_quad: If four digits can go only in the same four cells of a row or a column, those cells have no room for any other candidate.
  lesson_x_chain: Follow one digit through rows and columns where it has two places. If it is not at one end of the chain it is at the other, so a cell that sees both ends cannot have it.
  lesson_mark_pointing: If every way of meeting a clue uses some digit in one row or column, no other cell there can have that digit.
  lesson_legend_boxes: Rows are numbered from the top, and columns from the left.

# Where regions of any shape take the place of boxes.
regions:
  explain_legend: R2C3 means row 2, column 3.
  lesson_legend: R2C3 means row 2, column 3.
  lesson_legend_boxes: Rows are numbered from the top, and columns from the left.
  promise_easy: Scanning is enough. Look for a region in which some digit has only one place left, or a line with just one empty cell.
  promise_medium: You will need rows and columns as well as regions, and perhaps a closer look at single cells, but no pencil marks.
  promise_hard: Time for pencil marks. Look for pairs, and for digits that are locked into one line of a region.
  promise_killer_easy: Scan the regions, and let each sum give you the last digit of its cage.
  promise_killer_medium: List the ways to make each sum, and remember that every row, column and region has the same total.
  promise_marks_easy: Scan the regions, rows and columns, and use the clues to rule out places for a digit, or to fill a cell.
  promise_marks_medium: You will need rows and columns as well as regions, and perhaps a closer look at what the clues leave for single cells.
  how_to_play_advice: Every puzzle has one solution, and logic alone will find it. To begin, see what appears most often in the grid. It cannot appear again in the rows and columns that hold it, so look for a region where that leaves it only one place.
  technique_hidden_single_box: Hidden single in a region
  step_sight_pointing: In {house}, the only places for {digit} are {cells}. A cell that sees them all, by a line, a region or a knight’s move, cannot have it.
  lesson_legend_sees: "A cell sees those in its row, column and region."
  lesson_full_house: When a row, a column or a region has just one empty cell, it takes the one symbol that is missing. Look for these first.
  lesson_hidden_single_box: Choose a region, and see what it lacks. For each in turn, cross out the cells whose row or column already has it. If just one cell is left, that is its place.
  lesson_hidden_single_line: Choose a row or a column, and see what it lacks. For each in turn, cross out the cells whose region, row or column already has it. If just one cell is left, that is its place.
  lesson_direct_pointing: Even when you cannot place a digit in a region, you may know which row or column it lies in. That blocks the line in the next region, just as a written digit would.
  lesson_direct_claiming: If a line’s places for a digit all lie in one region, the rest of that region cannot have it. That may leave the digit one place in a neighboring line.
  lesson_direct_hidden_pair: If two digits can go only in the same two cells of a row, a column or a region, those cells are taken. That may leave a third digit just one place.
  lesson_naked_single: Choose a cell, and run through the symbols in its row, its column and its region. If only one symbol is in none of them, it goes in that cell.
  lesson_direct_hidden_triple: If three digits can go only in the same three cells of a row, a column or a region, those cells are taken. That may leave a fourth digit just one place.
  lesson_pointing: If a region’s places for a digit all lie in one row or column, the digit cannot be anywhere else in that line.
  lesson_claiming: If a line’s places for a digit all lie in one region, the digit cannot be anywhere else in that region.
  lesson_naked_pair: Two cells of a row, a column or a region that have the same two candidates, and no others, use up both digits.
  lesson_hidden_pair: If two digits can go only in the same two cells of a row, a column or a region, those cells have no room for any other candidate.
  lesson_naked_triple: Three cells of a row, a column or a region that have only three candidates between them use up all three. A cell need not have every one.
  lesson_hidden_triple: If three digits can go only in the same three cells of a row, a column or a region, those cells have no room for any other candidate.
  lesson_unique_rectangle: Four cells in two rows, two columns and two regions cannot all be left with the same two candidates, because a puzzle has only one solution.
  lesson_unique_loop: "Find a loop of six cells or more, with two in each row, column and region that it touches. They cannot all be left with the same two candidates: those could then swap places, and a puzzle has only one solution."
  lesson_naked_quad: Four cells of a row, a column or a region that have only four candidates between them use up all four.
  lesson_hidden_quad: If four digits can go only in the same four cells of a row, a column or a region, those cells have no room for any other candidate.
  lesson_x_chain: Follow one digit through rows, columns and regions where it has two places. If it is not at one end of the chain it is at the other, so a cell that sees both ends cannot have it.
  lesson_rule_of_45: Every row, column and region holds the same digits, so each has the same total. Compare it with the cages there. If one cell is left over, the difference is its digit.
  lesson_innies_outies: Every row, column and region adds up to {total}. Compare that with the cages there. If two cells are left over, inside or outside, you know their sum, as if they were a cage.
  lesson_wide_innies_outies: Every row, column and region adds up to {total}. Compare that with the cages there. If three or four cells are left over, a very high or very low sum for them rules out candidates.
  lesson_mark_pointing: If every way of meeting a clue uses some digit in one row, column or region, no other cell there can have that digit.
  lesson_sight_pointing: When a digit has few places left in a row, column or region, look for a cell that sees them all, counting knight’s moves. It cannot have the digit.
  tips_anti_knight: Each digit that you place blocks up to eight more cells. When you look for a digit’s place in a region, check the knight’s moves as well as the rows and columns.
  tips_killer: Start with the very low and very high sums, which can be made in few ways. Every row, column and region adds up to {total}, so the cages there may tell you what is left over.
  tips_odd_even: When you look for the place of an even digit, pass over the circles, and for an odd digit the squares. Once the shapes and digits in a row, column or region account for all its even digits, the rest are odd.
  step_grave: Without the extra candidates ({extras}), every empty cell would have two candidates, and every missing digit two places in each house. Such a grid never has just one solution.

the_shape:
  circle: the circle
  triangle: the triangle
  square: the square
  star: the star
  heart: the heart
  diamond: the diamond
  cross: the cross
  moon: the moon
  flower: the flower

# Where the symbols are shapes or pictures, whose names bring their own articles.
drawn:
  step_full_house: 'The last empty cell of {houses} is {cells}, so it takes what is missing: {digits}.'
  step_locked: In {houses}, the only places for {digits} are {cells}. They lie in {covers}, so that is where {digits} must be.
  step_hidden: In {houses}, {digits} can go only in {cells}. They fill those cells, so no other symbol can go there.
  step_naked: In {houses}, cells {cells} can hold only {digits}. They use up those symbols, so no other cell there can have one.
  step_fish: In {houses}, {digits} can go only where they cross {covers}. So {covers} must each have {digits} at one of those crossings, and nowhere else.
  step_type_3_hidden: In {house}, {digits} can go only in {cells}, which have room for just one of them, and in {partners}. That leaves no room there for any other symbol.
  step_type_4: In {house}, {digits} can go only in {cells}. So one of them is {digits}, and the other takes an extra candidate.
  step_place_cases: In {house}, {digits} must be at {cells}.

# The spelling of English outside the United States.
commonwealth:
  listing_in_color: Printed in colour inside
  book_color_stars: Done? Colour the stars!
  opener_to_color: Pictures to colour
  name_centre: "{house} of the centre grid"
  lesson_direct_claiming: If a line’s places for a digit all lie in one box, the rest of that box cannot have it. That may leave the digit one place in a neighbouring line.
  also_consecutive: Neighbours are cells that share a side. A bar joins two that differ by 1. Neighbours without a bar never differ by 1.
  also_kropki: Neighbours are cells that share a side. A white dot joins two that differ by 1. A black dot joins two where one is double the other. Between 1 and 2 the dot may be either. Where there is no dot, neither is true.
  also_odd_even: A grey circle holds an odd digit, and a grey square an even digit. Other cells may hold either.
  also_whispers: Digits that are next to each other on a grey line differ by 5 or more.
  screen_consecutive: A white dot joins two neighbours that differ by 1. Neighbours without a dot never differ by 1.
  why_whisper: Neighbours on the line from {cell} to {other} differ by 5 or more.
  regions_lesson_direct_claiming: If a line’s places for a digit all lie in one region, the rest of that region cannot have it. That may leave the digit one place in a neighbouring line.

# Where the symbols are digits.
in_digits:
  lesson_legend_crosses: "A cross marks a cell that cannot hold the circled digit."
  lesson_legend_other_grid: "Where grids overlap, a circled digit may lie in another grid that shares the crossed cell."
  lesson_full_house: "When a row, a column or a box has just one empty cell, it takes the one digit that is missing. Look for these first."
  lesson_hidden_single_box: "Choose a box, and see what it lacks. For each in turn, cross out the cells whose row or column already has it. If just one cell is left, that is its place."
  lesson_hidden_single_line: "Choose a row or a column, and see what it lacks. For each in turn, cross out the cells whose box, row or column already has it. If just one cell is left, that is its place."
  lesson_naked_single: "Choose a cell, and run through the digits in its row, its column and its box. If only one digit is in none of them, it goes in that cell."
  no_boxes_lesson_full_house: "When a row or a column has just one empty cell, it takes the one digit that is missing. Look for these first."
  no_boxes_lesson_naked_single: "Choose a cell, and run through the digits in its row and its column. If only one digit is in neither, it goes in that cell."
  regions_lesson_full_house: "When a row, a column or a region has just one empty cell, it takes the one digit that is missing. Look for these first."
  regions_lesson_hidden_single_box: "Choose a region, and see what it lacks. For each in turn, cross out the cells whose row or column already has it. If just one cell is left, that is its place."
  regions_lesson_hidden_single_line: "Choose a row or a column, and see what it lacks. For each in turn, cross out the cells whose region, row or column already has it. If just one cell is left, that is its place."
  regions_lesson_naked_single: "Choose a cell, and run through the digits in its row, its column and its region. If only one digit is in none of them, it goes in that cell."
