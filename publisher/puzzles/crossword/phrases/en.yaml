crossword:
  name: Crossword
  task: Work out every word!
  title: Crosswords
  rules: Write the answer to each clue across or down from the cell with its number, with one letter in each cell. Leave out any spaces and punctuation.
  brief: Write each answer across or down from its number.
  jumbled: Each clue is a jumbled word. Put its letters in order, and write it across or down from its number.
  tips: Start with the clues that you are sure of. Each answer gives letters to the words that cross it, so come back to a hard clue later.
  promise:
    beginner: A word bank lists the answers, and the first letter of each is given.
    easy: A word bank lists the answers.
    medium: The first letter of each answer is given.
    hard: You have only the clues.
  technique:
    bank_and_letters: Word bank and first letters
    word_bank: Word bank
    first_letters: First letters
    clues_alone: Clues alone
  across: Across
  down: Down
  bank: Word bank
