# A pack of printables to sell, in Letter and A4: each has one PDF, and a listing for the shop.
kind: worksheet
title: Halloween Puzzle Pack
# author: Your Shop
template: kids
color: darkorange
border: stars
page: {puzzles_per_page: 1}
puzzles:
  - {type: word-search, theme: halloween, difficulty: beginner, count: 1}
  - {type: word-search, theme: autumn, difficulty: easy, count: 1}
  - {type: word-search, theme: magic, difficulty: easy, count: 1}
  - {type: word-search, theme: halloween, difficulty: easy, count: 1, message: Happy Halloween}
  - {type: maze, shape: ghost, difficulty: easy, count: 1}
  - {type: maze, shape: cat, difficulty: easy, count: 1}
  - {type: maze, shape: moon, difficulty: easy, count: 1}
  - {type: maze, shape: dragon, difficulty: medium, count: 1}
  - {type: nonogram, picture: ghost, difficulty: easy, count: 1}
  - {type: nonogram, picture: castle, difficulty: easy, count: 1}
  - {type: nonogram, picture: bat, size: 15, difficulty: easy, count: 1}
  - {type: nonogram, picture: pumpkin, size: 15, difficulty: easy, count: 1}
  - {title: Black cat and friends, size: 4, symbols: pictures/animals, difficulty: beginner, count: 2}
  - {title: Party treats, size: 6, symbols: pictures/food, difficulty: easy, count: 1}
  - {title: Spell the spider, size: 6, symbols: SPIDER, difficulty: easy, count: 1}
cover:
  design: collage
  color: "#3b1466"
  hero: Halloween
  badge: Ages 6-10
  blurb: >-
    Hunt for spooky words, guide a ghost home and shade in a hidden pumpkin. Print a page for a
    class party, for early finishers or for a rainy October afternoon.
extras:
  - {page: terms, after: cover}
  - {page: certificate, before: answers}
pack: true
listing: true
editions:
  letter: {page: {size: letter}}
  a4: {page: {size: a4}}
