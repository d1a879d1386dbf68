word_fit:
  name: Word fit
  task: Find a place for everything!
  title: Word Fits
  rules: Fit every word of the list into the grid, across or down, with one letter in each cell. Each word is used once. Leave out any spaces and punctuation.
  brief: Fit each word into the grid once, across or down.
  tips: Start with a word that is given, or with a length that only one word has. Its letters show which words can cross it. If two words would fit, look at the words that must cross each of them. Tick off each word as you use it.
  promise:
    easy: A word’s length or a crossing letter always shows what comes next.
    medium: Somewhere you must find a word’s only place, or look ahead to a word that crosses it.
    hard: Somewhere you must look several words ahead.
    expert: You may need to try a word, and follow it a long way.
  technique:
    only_length: Only one of its length
    crossing_letter: A crossing letter
    only_place: A word’s only place
    looking_ahead: Looking ahead
    looking_further: Looking further ahead
    trial: Trial
  letters: "{length} letters"
  across: across
  down: down
  legend: In a word fit, a hint names a word’s first cell. Rows count from the top and columns from the left, shaded parts included.
  place: "Row {row}, column {column}, {way}"
  look: "{place}. {technique}."
  answer: "{place}: {word}"
