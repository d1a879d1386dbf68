star_battle:
  name: Star Battle
  title: Star Battle
  rules: Put {stars} in each row, each column and each region with a heavy border. Stars may never
    touch, not even at a corner.
  brief: Put {stars} in each row, column and region. Stars never touch, even at a corner.
  tips: Start with the smallest regions. Put a dot in every cell that must stay empty.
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
    hard: You will need to count stars across several lines and regions.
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
    last_places: If a row, column or region has just as many open cells as it lacks stars, each is
      a star.
    confined: Find a region whose open cells all lie in one line. If both lack the same number of
      stars, the rest of the line is empty.
    needed_cell: Cover one open cell of a small region or a line. If its stars no longer fit without
      touching, that cell is a star.
    crowding: Imagine a star in or beside a small region, or a line with few open cells. If it touches
      so many that the stars there no longer fit, its cell is empty.
    blocks: A block of 2×2 cells holds one star at most. Cover a line’s or region’s open cells with
      such blocks. If there are only as many blocks as missing stars, each has one. A cell that touches
      all of a block’s open cells is empty, and a block’s only open cell is a star.
    shut_out: Look at each place for the last star of a line or region. A cell is empty if every one
      of them rules it out, by touching it or by filling its row, column or region.
    counting: Compare one or two lines with some regions that lack the same number of stars. If the
      regions lie inside the lines, the rest of the lines is empty. If they cover the lines, the rest
      of the regions is empty.
    wide_counting: Count across three or more lines side by side. If regions that lack just as many
      stars lie inside them or cover them, the cells left over are empty.
    two_lines: Take two lines side by side, and cover their open cells with blocks of 2×2. If there
      are only as many blocks as missing stars, each block has one.
    shares: A region with too little room outside a line or two must put stars inside. If such shares
      add up to all that the lines lack, other regions put none there.
    leftovers: Count lines against regions, and subtract. If the cells left over hold one or two stars,
      treat them as a small region of their own.
  step:
    touching: No star may touch the one in {cells}.
    full: '{unit} needs no more stars.'
    last_places: '{unit} has just enough open cells left.'
    one_cell: '{cells} is a region of just one cell.'
    confined: '{unit} has open cells only in {line}, and supplies all that this line lacks.'
    needed_cell: '{unit} has too little room if it leaves out certain cells.'
    crowding: '{unit} needs room among {cells}, and a star too close would take it.'
    shut_out: '{unit} has its last star among {cells}, and each of those places rules out some of
      the same cells.'
    inside: The open cells of {regions} lie within {lines}, and hold all the stars that are missing
      there.
    cover: The open cells of {lines} lie within {regions}, and hold all the stars that are missing
      there.
    two_lines: The stars that are missing in {lines} fit so tightly that they always touch certain
      cells.
    two_lines_star: The stars that are missing in {lines} do not fit without certain cells.
    shares: For lack of room elsewhere, {regions} must supply all the stars that are missing in {lines}.
    left: Counting {lines} against {regions} leaves exactly {count} of the stars for {cells}.
  fault:
    touch: the stars in {cells} touch
    too_many: '{unit} has too many stars'
    no_room: '{unit} has too little room for stars'
