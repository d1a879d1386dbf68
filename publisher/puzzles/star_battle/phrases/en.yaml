star_battle:
  name: Star Battle
  task: Find where the stars go!
  name_more: "{count}-Star Battle"
  name_two: Two-Star Battle
  title: Star Battle
  rules: Put {stars} in each row, each column and each region with a heavy border. Stars may never
    touch, not even at a corner.
  brief: Put {stars} in each row, column and region. Stars never touch, even at a corner.
  tips: >-
    Start with the smallest regions. Put a dot in every cell that must stay empty. A cell with no
    star or dot yet is called open, and a line is a row or a column.
  stars: '{count} stars'
  stars_one: 1 star
  areas: the regions of {cells}
  areas_one: the region of {cells}
  rows: rows {first}–{last}
  columns: columns {first}–{last}
  suppose: Suppose that {cell} is a star.
  answer: '{cell} is a star.'
  so_stars: So {cells} are stars.
  so_stars_one: So {cells} is a star.
  so_empty: So {cells} are empty.
  so_empty_one: So {cells} is empty.
  legend_ring: A dot marks an empty cell, and a ring marks what has just been found.
  legend_trial: The smaller marks would follow from what is supposed.
  promise:
    easy: There is always a small region or a nearly full line to look at.
    medium: You will need to study larger regions, and compare them with a line or two.
    hard: You will need to weigh several lines and regions together.
    expert: Somewhere you must suppose a star, and follow it until a rule breaks.
  technique:
    touching: Touching
    full: Full count
    last_places: Last places
    confined: Region in a line
    needed_cell: Needed cell
    crowding: Crowding
    blocks: Blocks
    shut_out: Shut out
    counting: Counting
    wide_counting: Wide counting
    two_lines: Two lines
    shares: Shares
    leftovers: Leftovers
  gist:
    touching: cells that touch a star are empty
    full: a line or region has all its stars
    last_places: just enough cells are left
    confined: a region supplies all of a line’s stars
    needed_cell: the stars do not fit without this cell
    crowding: a star here would leave a line or region no room
  lesson:
    touching: Stars never touch. So put a dot in every cell next to a star, even at a corner.
    full: When a row, column or region has all its stars, put a dot in its other cells.
    full_single: Once a row, column or region has its star, put a dot in all its other cells.
    last_places: If a row, column or region has just as many open cells as it lacks stars, each is
      a star.
    last_places_single: >-
      If a row, column or region has no star yet and only one open cell, its star goes in that cell.
    confined: Find a region whose open cells all lie in one line. If both lack the same number of
      stars, the rest of the line is empty.
    confined_single: >-
      Find a region whose open cells all lie in one row or column. The region’s star is then that
      line’s star too, so the rest of the line is empty.
    needed_cell: Cover one open cell of a small region or a line. If its stars no longer fit without
      touching, that cell is a star.
    crowding: >-
      Imagine a star in a cell in or beside a small region or a nearly full line. It rules out every
      cell that it touches. If that leaves the region or line too little room for its stars, the
      cell you tried is empty.
    crowding_single: >-
      Find a region or line with only a few open cells. One of them must be its star. So a cell that
      touches all of them is empty.
    blocks: A block of 2×2 cells holds one star at most. Cover a line’s or region’s open cells with
      such blocks. If there are only as many blocks as missing stars, each has one. A cell that touches
      all of a block’s open cells is empty, and a block’s only open cell is a star.
    shut_out: Look at each place for the last star of a line or region. A cell is empty if every one
      of them rules it out, by touching it or by filling its row, column or region.
    shut_out_single: >-
      Try a region’s or line’s star in each of its open cells. Each time, note the cells that the
      star touches, and those in its row, column and region. A cell that is ruled out every time is
      empty.
    counting: Compare one or two lines with some regions that lack the same number of stars. If the
      regions lie inside the lines, the rest of the lines is empty. If they cover the lines, the rest
      of the regions is empty.
    counting_single: >-
      If the open cells of two regions all lie in two rows, those regions take both rows’ stars. The
      rest of the two rows is empty. It also works the other way: if the open cells of two rows all
      lie in two regions, the rest of the two regions is empty. The same goes for columns, and for
      one line and one region.
    wide_counting: Count across three or more lines side by side. If regions that lack just as many
      stars lie inside them or cover them, the cells left over are empty.
    wide_counting_single: >-
      Counting also works with three or more rows or columns side by side. If the open cells of
      three regions all lie in three rows, the rest of those rows is empty. If the open cells of
      three rows all lie in three regions, the rest of those regions is empty.
    two_lines: Take two lines side by side, and cover their open cells with blocks of 2×2. If there
      are only as many blocks as missing stars, each block has one.
    shares: A region with too little room outside a line or two must put stars inside. If such shares
      add up to all that the lines lack, other regions put none there.
    leftovers: Count lines against regions, and subtract. If the cells left over hold one or two stars,
      treat them as a small region of their own.
  step:
    touching: No star may touch the one in {cells}.
    full: '{unit} needs no more stars.'
    full_single: "{unit} already has its star."
    last_places: '{unit} has just enough open cells left.'
    last_places_single: "{unit} has only one open cell left for its star."
    one_cell: '{cells} is a region of just one cell.'
    confined: '{unit} has open cells only in {line}, and supplies all that this line lacks.'
    confined_single: "{unit} has open cells only in {line}, so its star is that line’s star."
    needed_cell: '{unit} has too little room if it leaves out certain cells.'
    crowding: '{unit} needs room among {cells}, and a star too close would take it.'
    crowding_single: >-
      {unit} needs a star in {places}. A star in {targets} would touch all of those cells.
    shut_out: >-
      {unit} needs a star in {places}. Wherever that star goes, a star in {targets} would touch it,
      or be one too many in a row, column or region.
    inside: >-
      The open cells of {regions} all lie in {lines}, and must hold {stars}. That leaves no star for
      the rest of {lines}.
    cover: >-
      The open cells of {lines} all lie in {regions}, and must hold {stars}. That leaves no star for
      the rest of {regions}.
    two_lines: The stars that are missing in {lines} fit so tightly that they always touch certain
      cells.
    two_lines_star: The stars that are missing in {lines} do not fit without certain cells.
    shares: For lack of room elsewhere, {regions} must supply all the stars that are missing in {lines}.
    left: Counting {lines} against {regions} leaves exactly {count} of the stars for {cells}.
    example: >-
      Here is a finished puzzle. Like every row, column and region, {unit} has {stars}. No two stars
      touch.
  fault:
    touch: the stars in {cells} touch
    too_many: '{unit} has too many stars'
    no_room: '{unit} has too little room for stars'
  child:
    rules: >-
      Draw {stars} in every row, every column and every shape with a thick border. Stars need space!
      They must not touch, not even at a corner.
