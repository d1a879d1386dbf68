cryptogram:
  name: Cryptogram
  task: Crack the code!
  title: Cryptograms
  rules: Each letter of a text has been swapped for another, in the same way all through. No letter stands for itself. Write the true letter on the blank over each one.
  brief: Each letter stands for another, the same one all through.
  tips: "Copy each letter that you find to every place where its code appears. Then try the shortest words, double letters, and letters after an apostrophe. The commonest letters in English are E, T, A and O. If there is an alphabet under the text, use it to keep track: its shaded letters are not in the code."
  promise:
    beginner: Eight letters are given, wherever they appear.
    easy: Five letters are given, wherever they appear.
    medium: Three letters are given to start you off.
    hard: Just one letter is given.
    expert: No letter is given.
  technique:
    substitution: Swapping letters
  legend: In a cryptogram, Q = E means that Q in the code stands for E.
