# One book with every size and variant, in at most 90 pages.
title: The Sudoku Variety Book
subtitle: Every way to fill a grid
page: {size: letter, puzzles_per_page: 2}
puzzles:
  - {size: 4, symbols: shapes, difficulty: easy, count: 4, puzzles_per_page: 4}
  - {size: 6, difficulty: medium, count: 4, puzzles_per_page: 4}
  - {size: 8, symbols: letters, difficulty: easy, count: 2}
  - {difficulty: medium, count: 2}
  - {symbols: TRIANGLES, difficulty: medium, count: 2, title: Word Sudoku}
  - {variant: diagonal, difficulty: medium, count: 4}
  - {variant: windoku, difficulty: hard, count: 4}
  - {variant: jigsaw, difficulty: medium, count: 4}
  - {variant: anti-knight, difficulty: easy, count: 4}
  - {variant: odd-even, difficulty: easy, count: 4}
  - {variant: consecutive, difficulty: easy, count: 4}
  - {variant: kropki, difficulty: easy, count: 4}
  - {variant: xv, difficulty: easy, count: 4}
  - {variant: greater-than, difficulty: easy, count: 4}
  - {variant: thermo, difficulty: easy, count: 4}
  - {variant: whispers, difficulty: easy, count: 4}
  - {variant: arrow, difficulty: easy, count: 4}
  - {variant: sandwich, difficulty: easy, count: 4}
  - {variant: killer, difficulty: easy, count: 4}
  - {variant: [killer, diagonal], difficulty: hard, count: 4}
  - {variant: [thermo, anti-knight], difficulty: medium, count: 4}
  - {variant: [jigsaw, odd-even], difficulty: medium, count: 4}
  - {variant: calcudoku, size: 6, difficulty: easy, count: 4}
  - {variant: futoshiki, size: 6, difficulty: easy, count: 4}
  - {variant: skyscrapers, size: 5, difficulty: easy, count: 4}
  - {size: 12, difficulty: medium, count: 1}
  - {size: 16, difficulty: medium, count: 1}
  - {variant: twin, difficulty: easy, count: 2}
  - {variant: butterfly, difficulty: easy, count: 2}
  - {variant: sohei, difficulty: easy, count: 2}
  - {variant: windmill, difficulty: easy, count: 2}
  - {variant: samurai, difficulty: medium, count: 2}
cover: {design: collage}
