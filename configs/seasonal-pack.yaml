# A pack of printables to sell, in Letter and A4: each has one PDF, and a listing for the shop.
kind: worksheet
title: Halloween Puzzle Pack
# author: Your Shop
template: kids
color: darkorange
border: halloween
page: {puzzles_per_page: 1}
puzzles:
  - type: word-search
    title: Dressing up
    words: [witch, pirate, mummy, wizard, mask, cape, wig, fangs]
    difficulty: beginner
    count: 1
  - type: word-search
    title: The haunted house
    words: [attic, cellar, cobweb, creak, ghost, candle, shadow, skeleton, stairs, howl, bats, spooky]
    difficulty: easy
    count: 1
  - type: word-search
    title: The pumpkin patch
    words: [pumpkin, vine, seeds, carve, lantern, orange, scarecrow, hayride, wagon, grin, glow, stem]
    difficulty: easy
    count: 1
  - type: word-search
    title: Trick or treat
    words: [doorbell, knock, candy, bucket, costume, porch, toffee, lollipop, October, night]
    message: Happy Halloween
    difficulty: easy
    count: 1
  - {type: maze, title: The friendly ghost, shape: ghost, pictures: false, difficulty: easy, count: 1}
  - {type: maze, title: The black cat, shape: cat, pictures: false, difficulty: easy, count: 1}
  - {type: maze, title: The midnight moon, shape: moon, pictures: false, difficulty: easy, count: 1}
  - {type: maze, title: The haunted tower, shape: tower, pictures: false, difficulty: medium, count: 1}
  - {type: nonogram, picture: ghost, difficulty: easy, count: 1}
  - {type: nonogram, picture: spider, size: 15, difficulty: easy, count: 1}
  - {type: nonogram, picture: bat, size: 15, difficulty: easy, count: 1}
  - {type: nonogram, picture: pumpkin, size: 15, difficulty: easy, count: 1}
  - {title: Bats in the attic, size: 4, symbols: BATS, difficulty: beginner, count: 1}
  - {title: Pumpkins and ghosts, size: 4, symbols: halloween, difficulty: beginner, count: 1}
  - {title: The costume party, size: 6, symbols: halloween, difficulty: easy, count: 1}
  - {title: Spell the spider, size: 6, symbols: SPIDER, difficulty: easy, count: 1}
cover:
  design: collage
  pictures: halloween
  hero: Halloween
  badge: Ages 6-10
  blurb: >-
    Hunt for spooky words, escape a haunted tower and shade in a hidden pumpkin. Print a page for a
    class party, for early finishers or for a rainy October afternoon.
extras:
  - {page: terms, after: cover}
  - {page: certificate, before: answers}
pack: true
listing: true
editions:
  letter: {page: {size: letter}}
  a4: {page: {size: a4}}
