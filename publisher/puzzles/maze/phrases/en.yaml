maze:
  name: Maze
  task: Find the way through!
  title: Mazes
  form:
    hexagons: Hexagon Maze
    rings: Ring Maze
    crossings: Bridge Maze
  between_arrows: Find the way from the top arrow to the bottom arrow.
  between_pictures: Draw a line from the picture at the top to the picture at the bottom.
  rules: Never cross a wall. There is only one way through.
  crossings: A passage may run straight on under another.
  tips: Use a pencil, or try the way with a finger first. At a dead end, go back to the last fork and take another turning. The right way often leads away from the goal for a while.
  promise:
    beginner: Most wrong turns soon come to an end.
    easy: There are a few forks to think about.
    medium: Some wrong turns go a long way.
    hard: There are many forks, and the dead ends are out of sight.
    expert: Wrong turns run deep, from whichever end you start.
    master: Most of the maze is there to lead you astray.
    extreme: Long false trails fill the maze from end to end.
  technique:
    choosing: Choosing at forks
