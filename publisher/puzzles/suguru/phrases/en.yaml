suguru:
  name: Suguru
  task: Fill every empty square!
  title: Suguru
  rules: >-
    The heavy lines mark out regions. Fill each region with the digits from 1 up to its number of
    cells, once each: a region of three cells holds 1, 2 and 3. Equal digits may never touch, not
    even at a corner.
  brief: >-
    Fill each outlined region with 1 up to its number of cells, once each. Equal digits never touch,
    even at a corner.
  tips: >-
    Start with the smallest regions, and with those that are nearly full. Then ask where each of a
    region’s missing digits can go. Every digit that you write is barred from all the cells round
    it, so look at those next. Rows and columns do not matter.
  pencil_marks: >-
    From here on, use pencil marks. In an empty cell, write small the digits from 1 up to the size
    of its region, leaving out any that is already in the region or in a cell that touches it. Cross
    a mark out when you rule it out.
  promise:
    easy: There is always a digit with one place left, or a cell with one digit left.
    medium: You will need to spot a cell that touches all the places for a digit.
    hard: You will need to find two or three cells that share their digits.
    expert: Somewhere you must suppose a digit, and follow it until a rule breaks.
  technique:
    last_cell: Last cell
    only_place: Only place
    only_digit: Only digit
    touching: Touching every place
    pair: Pair
    hidden_pair: Hidden pair
    triple: Triple
    hidden_triple: Hidden triple
    short_chain: Short chain
  gist:
    last_cell: a region lacks just one digit
    only_place: a digit fits nowhere else in the region
    only_digit: the region and the cells around rule out all digits but one
  lesson:
    last_cell: >-
      When a region has one empty cell, count its cells and see which digit is missing. A region of
      just one cell always holds 1.
    only_place: >-
      Choose a digit that a region still lacks. It cannot go in any cell that touches the same
      digit, even at a corner. If that leaves one cell, write it there.
    only_digit: >-
      Choose an empty cell, and count from 1 up to the size of its region. Leave out the digits that
      are already in the region, and those in the cells that touch it. If one is left, write it in.
    touching: >-
      Find all the cells of a region where one digit could still go. If a cell outside the region
      touches every one of them, it will touch that digit wherever it goes. So that cell cannot hold
      the digit.
    pair: >-
      Find two cells that share a region or touch, and that have only the same two digits left. One
      takes each. So neither digit can go in a cell that is tied to both of them, by touching or by
      being in the same region.
    hidden_pair: >-
      If two digits can go only in the same two cells of a region, they fill those cells between
      them. Rule out every other digit there.
    triple: >-
      Find three cells with only three digits left between them, where each touches the others or
      shares their region. They use up all three digits. Rule each digit out of any other cell that
      is tied to all of its places among the three, by touching or by being in the same region.
    hidden_triple: >-
      If three digits can go only in the same three cells of a region, they fill those cells between
      them. Rule out every other digit there.
    short_chain: >-
      Suppose a digit in a cell that has few choices, and follow up to three digits that it forces.
      If a cell is then left with no digit, or a region with no place for one, what you supposed was
      wrong. If not, you have proved nothing, so try another.
  step:
    last_cell: "{cell} is the last empty cell in its region, which still lacks a {digit}."
    one_cell: "{cell} is a region of just one cell."
    only_place: The region of {cell} needs a {digit}, and none of its other cells can take it.
    only_digit: "{cell} needs a digit from 1 to {size}, and all but {digit} are ruled out."
    touching: One region must have its {digits} in {cells}, and no cell that touches all of those can have it too.
    pair: "{cells} must differ, and have only {digits} left, so they use up both."
    hidden_pair: In their region, {digits} fit only in {cells}, which leaves no room there for another digit.
    triple: "{cells} must all differ, and have only {digits} left, so they use up all three."
    hidden_triple: In their region, {digits} fit only in {cells}, which leaves no room there for another digit.
  fault:
    touch: "{cells} touch, and are both {digit}"
    twice: "{cells} are both {digit}, in one region"
    no_place: the region of {cell} has no place for a {digit}
