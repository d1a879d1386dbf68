# The web app's gallery: the starters, then examples from configs/.
# After a change, run: python docs/make_examples.py
book: {label: A book, about: "Word searches, mazes, Sudoku or any mix, with a cover, to sell or print."}
worksheet: {label: Worksheets, about: "A different sheet for each pupil, of any puzzles, and your answer key."}
column: {label: A newspaper column, about: "Any puzzle for each day, at your exact width, with no repeat."}

every-puzzle: {label: Every puzzle, about: "All fifteen types in one book, to see what there is."}
large-print-word-search: {label: Large-print word search, about: "60 themed puzzles, one to a page."}
kdp-paperback: {label: Paperback for KDP, about: "100 Sudoku at 6 × 9 in, ready to upload."}
maze-book: {label: Mazes for children, about: "60 mazes in shapes, each with a start and a goal."}
activity-book: {label: Activity book, about: "Mazes, word searches and more for children, several to a page."}
logic-book: {label: Logic puzzles, about: "Nine kinds, from Kakuro to nonograms, with lessons and hints."}
seniors-variety: {label: Large-print variety, about: "Six kinds of puzzle, and no type under 18 pt."}
kids-book: {label: Sudoku for children, about: "Pictures, first numbers and a certificate, in colour."}
big-book: {label: The big book, about: "1,008 Sudoku, six to a page."}
large-print: {label: Large-print Sudoku, about: "Two big puzzles a page, and no type under 18 pt."}
variety: {label: Sudoku variants, about: "Killer, thermo, samurai and all the rest."}
puzzle-a-day: {label: A puzzle a day, about: "A dated year of Sudoku that gets harder through each week."}
gift-book: {label: A gift, about: "A hardcover of Sudoku with stars, hearts and hidden words."}
technique-course: {label: A Sudoku course, about: "A lesson on each technique, then practice in it."}
series: {label: A series, about: "Five volumes, each for KDP and for home."}

spelling-sheet: {label: Spelling word search, about: "Your own words, in another grid for each pupil."}
class-worksheet: {label: From a class list, about: "Add your list for named sheets, easier or harder for some."}
number-pyramids: {label: Number pyramids, about: "Adding and subtracting, with numbers up to 20 and 50."}
term: {label: A whole term, about: "Twelve weeks that grow harder."}
seasonal-pack: {label: A pack to sell, about: "Halloween printables in Letter and A4, with shop previews."}
picture-sudoku: {label: Picture Sudoku, about: "With pieces to cut out, for the youngest."}
addition: {label: Adding puzzles, about: "Small Calcudoku with sums only."}

puzzle-page: {label: A whole puzzle page, about: "Five puzzles a day, in a spot colour. Any day can have a prize."}
daily-column: {label: A daily column, about: "A month of Sudoku for a paper with no Sunday edition."}
weekend-page: {label: A fixed hole, about: "An exact size, and two puzzles on Saturday."}
weekly-column: {label: A weekly Killer Sudoku, about: "With last week’s answer at the side."}
puzzle-a-weekday: {label: A different one each day, about: "Sudoku, Calcudoku, Futoshiki and Skyscrapers."}
syndicated-column: {label: Syndicated, about: "One column for three papers."}
