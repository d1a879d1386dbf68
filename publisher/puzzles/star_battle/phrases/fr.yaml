star_battle:
  name: Bataille d’étoiles
  task: Où vont les étoiles ?
  name_more: Bataille à {count} étoiles
  name_two: Bataille à deux étoiles
  title: Bataille d’étoiles
  rules: Placer {stars} dans chaque ligne, chaque colonne et chaque zone à bord épais. Les étoiles
    ne se touchent jamais, même par un coin.
  brief: Placer {stars} par ligne, colonne et zone, sans contact, même par un coin.
  tips: >-
    Commencer par les plus petites zones. Marquer d’un point chaque case qui doit rester vide. Une
    case sans étoile ni point est dite libre, et une rangée est une ligne ou une colonne.
  stars: '{count} étoiles'
  stars_one: 1 étoile
  areas: les zones de {cells}
  areas_one: la zone de {cells}
  rows: les lignes {first} à {last}
  columns: les colonnes {first} à {last}
  suppose: Supposons une étoile en {cell}.
  answer: '{cell} est une étoile.'
  so_stars: Donc {cells} sont des étoiles.
  so_stars_one: Donc {cells} est une étoile.
  so_empty: Donc {cells} sont vides.
  so_empty_one: Donc {cells} est vide.
  legend_ring: Un point marque une case vide, et un cercle ce qui vient d’être trouvé.
  legend_trial: Les marques plus petites découleraient de la supposition.
  promise:
    easy: Une petite zone ou une rangée presque pleine aide toujours.
    medium: Il faut étudier de plus grandes zones, et les comparer à une ou deux rangées.
    hard: Il faut considérer ensemble plusieurs rangées et zones.
    expert: Il faut quelque part supposer une étoile, et la suivre jusqu’à une contradiction.
  technique:
    touching: Voisines
    full: Compte atteint
    last_places: Dernières places
    confined: Zone alignée
    needed_cell: Case nécessaire
    crowding: Manque de place
    blocks: Blocs
    shut_out: Case exclue
    counting: Comptage
    wide_counting: Grand comptage
    two_lines: Deux rangées
    shares: Parts
    leftovers: Restes
  gist:
    touching: les cases qui touchent une étoile sont vides
    full: une rangée ou une zone a toutes ses étoiles
    last_places: il reste juste assez de cases
    confined: une zone fournit toutes les étoiles d’une rangée
    needed_cell: sans cette case, les étoiles ne tiennent pas
    crowding: une étoile ici priverait de place une rangée ou une zone
  lesson:
    touching: Les étoiles ne se touchent jamais. Marquer d’un point toutes les cases autour d’une
      étoile.
    full: Quand une ligne, une colonne ou une zone a toutes ses étoiles, ses autres cases sont vides.
    full_single: >-
      Dès qu’une ligne, une colonne ou une zone a son étoile, ses autres cases sont vides.
    last_places: S’il reste dans une rangée ou une zone autant de cases libres que d’étoiles à placer,
      chacune est une étoile.
    last_places_single: >-
      Si une rangée ou une zone sans étoile n’a plus qu’une case libre, son étoile va dans cette
      case.
    confined: Si les cases libres d’une zone sont dans une seule rangée, et qu’il manque autant d’étoiles
      aux deux, le reste de la rangée est vide.
    confined_single: >-
      Si les cases libres d’une zone sont dans une seule rangée, son étoile est aussi celle de la
      rangée. Le reste de la rangée est vide.
    needed_cell: Cacher une case libre d’une petite zone ou d’une rangée. Si les étoiles n’y tiennent
      plus, cette case est une étoile.
    crowding: >-
      Imaginer une étoile dans une petite zone ou une rangée presque pleine, ou à côté. Elle exclut
      toutes les cases voisines. Si la zone ou la rangée manque alors de place, la case essayée est
      vide.
    crowding_single: >-
      Si une zone ou une rangée n’a que quelques cases libres, l’une d’elles est son étoile. Une
      case qui les touche toutes est donc vide.
    blocks: Un bloc de 2×2 cases contient au plus une étoile. Si autant de blocs que d’étoiles manquantes
      couvrent une rangée ou une zone, chacun en a une. Une case qui touche toutes les cases libres
      d’un bloc est vide. Une case seule dans son bloc est une étoile.
    shut_out: Examiner chaque place de la dernière étoile d’une rangée ou d’une zone. Une case est
      vide si chaque place la touche, ou complète sa ligne, sa colonne ou sa zone.
    shut_out_single: >-
      Essayer l’étoile d’une zone ou d’une rangée dans chaque case libre. Elle exclut chaque fois
      ses voisines, sa ligne, sa colonne et sa zone. Une case exclue à chaque essai est vide.
    counting: Comparer une ou deux rangées à des zones où il manque autant d’étoiles. Si les zones
      sont dedans, le reste des rangées est vide. Si elles les couvrent, le reste des zones est vide.
    counting_single: >-
      Si les cases libres de deux zones sont toutes dans deux lignes, ces zones fournissent les deux
      étoiles. Le reste des deux lignes est vide. À l’inverse, si les cases libres de deux lignes
      sont toutes dans deux zones, le reste des zones est vide. Cela vaut aussi pour les colonnes,
      et pour une rangée et une zone.
    wide_counting: Compter sur trois rangées voisines ou plus. Si des zones où il manque autant d’étoiles
      sont dedans ou les couvrent, les cases en trop sont vides.
    wide_counting_single: >-
      Le comptage vaut aussi pour trois rangées voisines ou plus. Si les cases libres de trois zones
      sont toutes dans trois rangées, le reste de ces rangées est vide. Si celles de trois rangées
      sont toutes dans trois zones, le reste de ces zones est vide.
    two_lines: Couvrir de blocs de 2×2 les cases libres de deux rangées voisines. S’il y a autant
      de blocs que d’étoiles manquantes, chacun en a une.
    shares: Une zone qui manque de place hors d’une ou deux rangées doit y mettre des étoiles. Si
      ces parts suffisent aux rangées, les autres zones n’y mettent rien.
    leftovers: Compter les rangées et les zones, puis soustraire. Si les cases en trop ont une ou
      deux étoiles, les traiter comme une petite zone.
  step:
    touching: Aucune étoile ne peut toucher celle de {cells}.
    full: '{unit} a son compte d’étoiles.'
    full_single: "{unit} a déjà son étoile."
    last_places: '{unit} a juste assez de cases libres.'
    last_places_single: "{unit} n’a plus qu’une case libre pour son étoile."
    one_cell: '{cells} est une zone d’une seule case.'
    confined: '{unit} n’a de cases libres que dans {line}, et suffit à la compléter.'
    confined_single: "{unit} n’a de cases libres que dans {line}, et lui donne donc son étoile."
    needed_cell: '{unit} manque de place sans certaines cases.'
    crowding: '{unit} a besoin de place parmi {cells}, et une étoile trop proche l’en priverait.'
    crowding_single: >-
      {unit} a son étoile en {places}. Une étoile en {targets} toucherait toutes ces cases.
    shut_out: >-
      {unit} a une étoile en {places}. Dans tous les cas, une étoile en {targets} la toucherait, ou
      serait de trop dans une rangée ou une zone.
    inside: >-
      Il manque {stars} dans {regions}, sans case libre ailleurs que dans {lines}. Il ne reste
      aucune étoile pour les autres cases dans {lines}.
    cover: >-
      Il manque {stars} dans {lines}, sans case libre ailleurs que dans {regions}. Il ne reste
      aucune étoile pour les autres cases dans {regions}.
    two_lines: Dans {lines}, les étoiles manquantes sont si serrées qu’elles touchent toujours certaines
      cases.
    two_lines_star: Dans {lines}, les étoiles manquantes ne tiennent pas sans certaines cases.
    shares: Faute de place ailleurs, toutes les étoiles qui manquent dans {lines} sont dans {regions}.
    left: En comparant {lines} et {regions}, il reste exactement {count} des étoiles pour {cells}.
    example: >-
      Voici une grille terminée. Comme chaque ligne, colonne et zone, {unit} a {stars}. Les étoiles
      ne se touchent pas.
  fault:
    touch: les étoiles de {cells} se touchent
    too_many: '{unit} a trop d’étoiles'
    no_room: '{unit} manque de place pour les étoiles'
  child:
    rules: >-
      Dessiner {stars} dans chaque ligne, chaque colonne et chaque forme à bord épais. Les étoiles
      ne doivent pas se toucher, même par un coin.
