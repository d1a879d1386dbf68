word_search:
  name: Word search
  task: Find the hidden words!
  title: Word Search
  rules: Find each word in the grid, circle it, and check it off the list. Every word is there once, in a straight line.
  brief: Find each word.
  promise:
    beginner: Words run across and down.
    easy: Words run across, down and diagonally, never backward.
    medium: Words run across, down and diagonally, and some run backward.
    hard: Words run in all eight directions.
    expert: Words run in all eight directions. Beware of near misses.
  arrows: The arrows show which ways the words may run.
  inside: A word may lie inside another.
  message_label: Hidden message
  message: The first unused letters, read row by row, spell a message.
  british:
    rules: Find each word in the grid, ring it, and tick it off the list. Every word is there once, in a straight line.
    promise:
      easy: Words run across, down and diagonally, never backwards.
      medium: Words run across, down and diagonally, and some run backwards.
  tips: >-
    Choose a word, and go along each row looking for its first letter. Then check the letters around
    that one for its second. A rare letter or a double one is even easier to spot. Words may cross
    and share a letter. The grid leaves out spaces and punctuation.
  technique:
    across_and_down: Across and down
    diagonals: Diagonals
    backwards: Reversed words
    all_directions: All eight directions
    near_misses: Near misses
  way:
    right: to the right
    left: to the left
    down: down
    up: up
    down_right: down and right
    down_left: down and left
    up_right: up and right
    up_left: up and left
  legend: In a word search, rows are counted from the top, and columns from the left.
  runs: "“{word}” runs {way}."
  in_row: "“{word}” starts in row {row}."
  start: "“{word}”: row {row}, column {column}."
