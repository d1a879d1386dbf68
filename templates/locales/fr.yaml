# Model-made translation; it has not been reviewed by a native speaker.
code: fr

grade:
  beginner: Débutant
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  master: Maître
  extreme: Extrême

variant:
  diagonal: Diagonal
  windoku: Windoku
  jigsaw: Irrégulier
  killer: Killer
  samurai: Samouraï

rules:
  classic: Complétez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne une seule fois {symbols}.
  diagonal: Complétez la grille pour que chaque ligne, chaque colonne, chaque bloc et chacune des deux diagonales grisées contienne une seule fois {symbols}.
  windoku: Complétez la grille pour que chaque ligne, chaque colonne, chaque bloc et chaque fenêtre grisée contienne une seule fois {symbols}.
  jigsaw: Complétez la grille pour que chaque ligne, chaque colonne et chaque région bordée d’un trait épais contienne une seule fois {symbols}.
  killer: >-
    Complétez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne une seule fois
    {symbols}. Les chiffres d’une cage en pointillé sont tous différents, et leur somme figure dans son coin.
  samurai: >-
    Cinq grilles se chevauchent. Complétez-les pour que, dans chacune, chaque ligne, chaque colonne et
    chaque bloc contienne une seule fois {symbols}. Un bloc commun compte pour ses deux grilles.

promise:
  beginner: Plus de la moitié de la grille est déjà remplie. Il suffit d’observer, et les façons d’avancer ne manquent pas.
  easy: Il suffit d’observer. Il y a toujours un bloc où un chiffre n’a plus qu’une place.
  medium: Il faudra examiner les lignes et les colonnes en plus des blocs, et certaines cases de près, mais sans noter de candidats.
  hard: Il est temps de noter les candidats. Cherchez les paires et les chiffres confinés à une seule rangée d’un bloc.
  expert: Des annotations du début à la fin, et au moins une paire cachée, un triplet, un poisson ou une aile (wing).
  master: Il faudra un motif rare, comme un quadruplet, ou un raisonnement fondé sur l’unicité de la solution.
  extreme: Les motifs ne suffisent plus. Suivez des chaînes de déductions à travers la grille, quitte à tester une hypothèse.
  killer_easy: Parcourez les blocs et déduisez de chaque somme le dernier chiffre de sa cage.
  killer_medium: Notez les façons d’obtenir chaque somme, sans oublier que lignes, colonnes et blocs ont le même total.
  killer_hard: Cherchez les chiffres qu’une cage doit contenir et les paires de cases dont la somme se déduit.
  killer_expert: Il faudra des triplets et des paires cachées, ou la somme de trois ou quatre cases qui ne forment pas une cage.

book:
  title: Sudoku
  contents: Sommaire
  answers: Solutions
  count: "{count} grilles"
  count_one: 1 grille
  grade_span: "{first} à {last}"
  kind_and_grade: "{kind} : {grade}"
  puzzles: Grilles {first} à {last}
  puzzle: Grille {number}
  answer_on: Solution page {page}
  puzzle_on: Page {page}
  time: "{low}–{high} min"
  answers_note: Les chiffres de départ sont en gras. Chaque solution indique la page de sa grille.
  copyright: © {holder}. Tous droits réservés.
  isbn: ISBN {isbn}
  introduction: Introduction
  about_the_author: À propos de l’auteur
  also_by: "{author} a aussi publié"
  also_available: Également disponibles
  assurance: >-
    Chaque grille de ce livre a une solution unique et est classée selon la technique la plus
    difficile qu’elle demande.
  volume: Volume {number}
  in_this_series: Dans la même collection

cover:
  blurb: >-
    Chaque grille a une solution unique, que la logique suffit à trouver. Son niveau dépend de la
    technique la plus difficile qu’elle demande : vous savez toujours ce qui vous attend.
  answers: Toutes les solutions sont incluses.

how_to_play:
  title: Comment jouer
  advice: >-
    Chaque grille a une solution unique, que la logique suffit à trouver. Pour commencer, choisissez un
    symbole qui revient souvent. Il ne peut pas se répéter dans les lignes et les colonnes où il figure
    déjà : cherchez un bloc où il ne lui reste qu’une place.
  others: Si une section a d’autres règles, elles figurent sur sa première page.
  example_puzzle: Une grille
  example_answer: Sa solution
  times: Le temps indiqué sous chaque grille est une estimation, d’après les temps moyens de joueurs ayant résolu des grilles semblables sur écran. Le vôtre peut être très différent.
  qr: Scannez le code sous une grille pour y jouer sur écran, sur sudokuexchange.com.
  grades: Ce que réserve chaque niveau

symbols:
  digits: les chiffres de 1 à {last}
  digits_and_letters: les chiffres de 1 à 9 et les lettres de A à {last}
  letters: les lettres de A à {last}
  word: les lettres du mot {word}
  shapes: les {count} formes

shape:
  circle: cercle
  triangle: triangle
  square: carré
  star: étoile
  heart: cœur
  diamond: losange
  cross: croix
  moon: lune
  flower: fleur

worksheet:
  name: Prénom
  date: Date
  sheet: Fiche {number}
  key: "{title} : corrigé"
  rules_for: "{puzzles} : {rules}"
  tiles: Découpez les pièces et placez chacune dans une case vide.
  candidates: Les petits symboles d’une case montrent ce qui pourrait y aller.

hints:
  title: Indices
  note: >-
    Chaque grille a trois indices, de plus en plus précis. Ils figurent dans trois listes séparées,
    pour que vous ne voyiez que celui que vous cherchez.
  first: "Premier indice : par où commencer"
  second: "Deuxième indice : le passage le plus difficile"
  third: "Troisième indice : le chiffre suivant"
  singles: "{full_house} : la dernière case vide de la zone. {hidden} : un chiffre qui n’y a plus qu’une place. {naked} : une case où un seul chiffre convient."
  in_house: "{technique} dans {houses}"
  at_cells: "{technique} en {cells}"
  with_digit: "{look}, sur {digits}"
  then: "{first} ; puis {last}"
  start: "{look}."
  stuck: "Quand il reste {count} cases : {looks}."
  stuck_one: "Quand il reste 1 case : {looks}."
  among_others: "{look}, entre autres étapes"
  digit: "{cell} vaut {digit}."

column:
  number: Nº {number}
  answer_of: Solution de {weekday}
  answer_of_date: Solution du {date}
  answer_next: Solution dans le prochain numéro.
  proof: "{title} : épreuve"
  description: "{title}, numéro {number}, {date}. {grade}. Les lignes, avec un point par case vide : {rows}."
  classic: Complétez chaque ligne, colonne et bloc avec {symbols}.
  diagonal: Complétez chaque ligne, colonne, bloc et diagonale grisée avec {symbols}.
  windoku: Complétez chaque ligne, colonne, bloc et fenêtre grisée avec {symbols}.
  jigsaw: Complétez chaque ligne, colonne et région avec {symbols}.
  killer: Complétez chaque ligne, colonne et bloc avec {symbols}. Les chiffres d’une cage, tous différents, donnent sa somme.
  samurai: Dans les cinq grilles, complétez chaque ligne, colonne et bloc avec {symbols}.
  range: les chiffres de 1 à {last}

date:
  long: "{weekday} {day} {month} {year}"
  short: "{day} {month}"
  day: "{count}"
  day_one: 1er
  weekday: {monday: lundi, tuesday: mardi, wednesday: mercredi, thursday: jeudi, friday: vendredi, saturday: samedi, sunday: dimanche}
  month: {1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin, 7: juillet, 8: août, 9: septembre, 10: octobre, 11: novembre, 12: décembre}

list:
  and: "{first} et {last}"
  or: "{first} ou {last}"
  comma: "{first}, {last}"
  semicolon: "{first} ; {last}"
  sentences: "{first} {last}"

name:
  cell: L{row}C{column}
  cell_in_full: ligne {row}, colonne {column}
  row_label: L{number}
  column_label: C{number}
  row: la ligne {number}
  column: la colonne {number}
  box: le bloc {number}
  region: la région qui commence en {cell}
  window: la fenêtre {number}
  diagonal_1: la diagonale qui descend de la gauche
  diagonal_2: la diagonale qui descend de la droite
  cage: la cage de somme {total} en {cell}
  top_left: "{house} de la grille en haut à gauche"
  top_right: "{house} de la grille en haut à droite"
  centre: "{house} de la grille centrale"
  bottom_left: "{house} de la grille en bas à gauche"
  bottom_right: "{house} de la grille en bas à droite"

explain:
  title: Pas à pas
  verdict: "Niveau : {grade}. Cote : {rating}. Étape la plus difficile : {technique}."
  legend: L2C3 signifie ligne 2, colonne 3. Les blocs sont numérotés de gauche à droite, puis de haut en bas.
  singles: "{count} singletons"
  solution: Solution

technique:
  full_house: Dernière case
  hidden_single: Singleton caché
  hidden_single_box: Singleton caché de bloc
  hidden_single_line: Singleton caché de rangée
  direct_pointing: Pointage direct
  direct_claiming: Réduction de bloc directe
  direct_hidden_pair: Paire cachée directe
  naked_single: Singleton nu
  direct_hidden_triple: Triplet caché direct
  pointing: Pointage
  claiming: Réduction de bloc
  naked_pair: Paire nue
  x_wing: X-Wing
  hidden_pair: Paire cachée
  naked_triple: Triplet nu
  swordfish: Swordfish
  hidden_triple: Triplet caché
  xy_wing: XY-Wing
  xyz_wing: XYZ-Wing
  unique_rectangle: Rectangle unique
  unique_loop: Boucle unique
  naked_quad: Quadruplet nu
  jellyfish: Jellyfish
  hidden_quad: Quadruplet caché
  bug: BUG
  aligned_pair_exclusion: Exclusion par paire alignée
  x_chain: Chaîne X
  y_cycle: Cycle Y
  forcing_chain: Chaîne forcée
  trial: Hypothèse
  cage_remainder: Dernière case d’une cage
  cage_combination: Combinaisons de cage
  rule_of_45: Règle des 45
  cage_pointing: Pointage de cage
  innies_outies: Cases intérieures et extérieures
  wide_innies_outies: Groupes intérieurs et extérieurs
  skyscraper: Gratte-ciel
  two_string_kite: Cerf-volant
  w_wing: W-Wing
  xy_chain: Chaîne XY
  nishio: Nishio

step:
  remove: Éliminez {candidates}.
  digits_from: "{digits} en {cells}"
  run: "Dans l’ordre : {singles}."
  last_cell: "{cell} vaut {digit} (dernière case dans {house})"
  only_place: "{cell} vaut {digit} (sa seule place dans {house})"
  only_digit: "{cell} vaut {digit} (rien d’autre ne convient)"
  full_house: "Dans {houses}, la dernière case vide est {cells}. Elle reçoit ce qui manque : {digits}."
  hidden_single: Dans {houses}, toutes les cases vides sauf une excluent {digits}. Donc {cells} vaut {digits}.
  naked_single: En {cells}, tout est exclu sauf {digits}. Cette case vaut donc {digits}.
  locked: Dans {houses}, les seules places pour {digits} sont {cells}. Elles sont aussi dans {covers}, où {digits} ne peut donc pas aller ailleurs.
  leaves: Donc {digit} ne peut pas aller en {ruled_out}, et sa seule place dans {house} est {cell}.
  naked: Dans {houses}, les cases {cells} n’admettent que les chiffres {digits}. Elles se les réservent, et les autres cases en sont privées.
  hidden: Dans {houses}, les chiffres {digits} ne peuvent aller qu’en {cells}. Ils occupent ces cases, où aucun autre ne peut donc aller.
  fish: Dans {houses}, le {digits} ne peut aller qu’aux croisements avec {covers}. Chacune de ces dernières y reçoit son {digits} et ne peut l’avoir ailleurs.
  xy_wing: >-
    {pivot} vaut {x} ou {y}. Si c’est {x}, {first} vaut {z} ; si c’est {y}, {second} vaut {z}.
    Dans les deux cas, une case qui voit à la fois {first} et {second} ne peut pas valoir {z}.
  xyz_wing: >-
    {pivot} vaut {x}, {y} ou {z}. Si c’est {x}, {first} vaut {z} ; si c’est {y}, {second} vaut {z}.
    L’une de ces trois cases vaut donc {z}, ce qui est exclu pour une case qui les voit toutes.
  digit_at: "{digit} en {cells}"
  swap: >-
    Sans leurs candidats supplémentaires ({extras}), les cases {cells} n’admettraient que les chiffres {digits}.
    Ceux-ci pourraient alors être intervertis, et la grille aurait une deuxième solution.
  grave: >-
    Sans les candidats supplémentaires ({extras}), chaque case vide aurait deux candidats,
    et chaque chiffre manquant deux places par zone. Une telle grille n’a jamais de solution unique.
  extra: Il faut donc {digits} en {cells}.
  type_2: Une case qui voit {cells} ne peut pas contenir ce chiffre.
  type_3: Quelle que soit la case, elle se réserve avec {partners} les chiffres {digits} dans {house}.
  type_3_hidden: >-
    Dans {house}, les chiffres {digits} ne peuvent aller qu’en {cells}, où un seul d’entre eux peut
    tenir, et en {partners}. Il n’y reste de place pour aucun autre chiffre.
  type_4: Dans {house}, le {digits} ne peut aller qu’en {cells}. L’une de ces cases vaut donc {digits}, et l’autre prend un candidat supplémentaire.
  would_empty: "{cell} ne peut pas valoir {digit}, car {partner} n’aurait plus de candidat."
  suppose: Supposons que {cell} vaut {digit}.
  suppose_not: Supposons que {cell} ne vaut pas {digit}.
  suppose_instead: Supposons plutôt que {cell} vaut {digit}.
  suppose_also: Supposons aussi que {cell} vaut {digit}.
  then_place: Alors {cell} vaut {digit} (sa dernière place dans {house}).
  then_digit: Alors {cell} vaut {digit} (il ne reste pas d’autre candidat).
  rules_out: Cela exclut {candidates}.
  no_place: Il n’y a plus de place pour {digit} dans {house}.
  no_digit: Il ne reste aucun candidat en {cell}.
  refuted: Donc {cell} ne peut pas valoir {digit}.
  go_back: Revenons donc avant l’hypothèse que {cell} vaut {digit}, et écartons-la.
  ends: Donc {cell} vaut {digit} ou {last_cell} vaut {last_digit}, et tout ce qui contredit les deux est exclu.
  returns: Cela contredit l’hypothèse, donc {cell} vaut {digit}.
  cycle: L’un de ces deux cas est vrai, donc tout ce qui contredit les deux est exclu.
  digit_cases: Il faut {digits} en {cells}.
  place_cases: Dans {house}, le {digits} doit aller en {cells}.
  every_case: Tous les cas excluent le même candidat.
  cage_remainder: Dans {cage}, la dernière case vide est {cell}. Il y faut {digit} pour compléter la somme.
  cage_sets: Avec les chiffres encore possibles, {cage} ne peut être que {sets}.
  cage_fit: Un chiffre qui n’entre dans aucune combinaison est exclu de sa case.
  cage_needs: Elle contient donc un {digit}, en {cells}, ce qui l’exclut d’une case qui voit toutes ces places.
  innies: Dans {houses}, les chiffres totalisent {whole}. Les cages entièrement incluses totalisent {caged}, ce qui laisse {rest} pour {cells}.
  outies: Dans {houses}, les chiffres totalisent {whole}. Les cages qui les recouvrent totalisent {caged}, soit un excédent de {rest}, en {cells}.
  less_filled: Une fois retranché ce qui figure déjà en {filled}, il reste {total} pour {cells}.
  cannot_make: Tout chiffre qui ne permet pas d’y obtenir {total} est exclu.
  sums_fail: Essayez {digits} en {cell}. Toutes les suites mènent à un doublon ou à une somme fausse.

lesson:
  title: Leçon
  legend: L2C3 signifie ligne 2, colonne 3. Les blocs sont numérotés de gauche à droite, puis de haut en bas.
  legend_boxes: Les blocs sont numérotés de gauche à droite, puis de haut en bas.
  legend_crosses: Une croix marque chaque case exclue par les symboles entourés.
  legend_marks: >-
    Les petits chiffres sont les candidats : ce qui peut encore aller dans une case. Le motif est
    entouré, et ce qu’il élimine est barré. Une case voit celles de sa ligne, de sa colonne et de son bloc.
  legend_chain: Un cercle en trait plein est supposé vrai ; un cercle en pointillé, faux.
  full_house: Quand une ligne, une colonne ou un bloc n’a plus qu’une case vide, elle reçoit le symbole manquant. Commencez par là.
  hidden_single_box: Choisissez un symbole et un bloc où il manque. Barrez les cases dont la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place.
  hidden_single_line: Choisissez un symbole et une rangée (ligne ou colonne) où il manque. Barrez les cases dont le bloc, la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place.
  direct_pointing: Même sans pouvoir placer un chiffre dans un bloc, on sait parfois dans quelle ligne ou colonne il se trouve. Cela ferme cette rangée dans le bloc voisin, comme le ferait un chiffre écrit.
  direct_claiming: Si, dans une rangée, toutes les places d’un chiffre sont dans un même bloc, il est exclu du reste du bloc. Cela peut ne lui laisser qu’une place dans une rangée voisine.
  direct_hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases sont prises. Cela peut ne laisser qu’une place à un troisième chiffre.
  naked_single: Choisissez une case et passez en revue les symboles de sa ligne, de sa colonne et de son bloc. Si un seul n’y figure pas, il va dans cette case.
  direct_hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases sont prises. Cela peut ne laisser qu’une place à un quatrième chiffre.
  pointing: Si, dans un bloc, toutes les places d’un chiffre sont sur une même ligne ou colonne, il est exclu du reste de cette rangée.
  claiming: Si, dans une ligne ou une colonne, toutes les places d’un chiffre sont dans un même bloc, il est exclu du reste de ce bloc.
  naked_pair: Deux cases d’une ligne, d’une colonne ou d’un bloc qui ont les deux mêmes candidats, et aucun autre, se réservent ces deux chiffres.
  x_wing: Cherchez deux lignes où un chiffre n’a que deux places, dans les deux mêmes colonnes. Il occupe forcément des coins opposés et disparaît donc du reste des deux colonnes. On peut inverser lignes et colonnes.
  hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases n’admettent aucun autre candidat.
  naked_triple: Trois cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que trois candidats à elles trois se les réservent. Chacune n’a pas besoin de les avoir tous.
  swordfish: C’est un X-Wing à trois rangées. Si, sur trois lignes, un chiffre se limite aux trois mêmes colonnes, il disparaît du reste de ces colonnes. On peut inverser lignes et colonnes.
  hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases n’admettent aucun autre candidat.
  xy_wing: Cherchez une case à deux candidats. Elle doit en voir deux autres du même type, qui partagent chacune un chiffre différent avec elle, et un troisième entre elles. L’une des deux contient ce troisième chiffre.
  xyz_wing: C’est un XY-Wing dont le pivot a aussi le troisième chiffre. Seule une case qui voit les trois perd donc ce chiffre.
  unique_rectangle: Quatre cases réparties sur deux lignes, deux colonnes et deux blocs ne peuvent pas toutes se réduire aux deux mêmes candidats, car la solution est unique.
  unique_loop: C’est un rectangle unique étendu à six cases ou plus, deux par ligne, colonne et bloc traversés. Elles ne peuvent pas toutes se réduire aux deux mêmes candidats.
  naked_quad: Quatre cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que quatre candidats à elles quatre se les réservent.
  jellyfish: C’est un X-Wing à quatre rangées. Si, sur quatre lignes, un chiffre se limite aux quatre mêmes colonnes, il disparaît du reste de ces colonnes. On peut inverser lignes et colonnes.
  hidden_quad: Si quatre chiffres ne peuvent aller que dans les quatre mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases n’admettent aucun autre candidat.
  bug: En fin de grille, presque toutes les cases peuvent n’avoir que deux candidats. Si c’était le cas de toutes, la solution ne serait pas unique. L’un des candidats supplémentaires est donc vrai.
  aligned_pair_exclusion: Prenez deux cases et essayez un candidat de la première avec chaque candidat de la seconde. Si chaque combinaison laisse une case sans possibilité, ce candidat est exclu.
  x_chain: Suivez un chiffre dans les lignes, les colonnes et les blocs où il a deux places. S’il n’est pas à un bout de la chaîne, il est à l’autre. Une case qui voit les deux bouts ne peut donc pas le contenir.
  y_cycle: Des cases à deux candidats peuvent former une boucle où chacune détermine la suivante. Il n’y a que deux façons de la remplir, et tout ce qui contredit les deux est exclu.
  forcing_chain: Supposez qu’un candidat est faux et suivez les conséquences, case après case. Vous verrez que l’un des deux bouts de la chaîne est vrai.
  trial: Quand il ne reste aucun motif, supposez qu’un candidat est vrai et continuez au crayon, sans appuyer. Si une règle est enfreinte, ce candidat est faux.
  cage_remainder: Quand une cage n’a plus qu’une case vide, retranchez ses autres chiffres de sa somme. Le reste va dans cette case.
  cage_combination: Il y a peu de façons d’obtenir une somme avec des chiffres différents. Notez-les et barrez les candidats qui ne figurent dans aucune.
  rule_of_45: Lignes, colonnes et blocs contiennent les mêmes chiffres et ont donc le même total. Comparez-le à celui de leurs cages. S’il reste une seule case, la différence donne son chiffre.
  cage_pointing: Si un chiffre figure dans toutes les combinaisons d’une cage, elle le contient forcément. Il est exclu d’une case qui voit toutes ses places dans la cage.
  innies_outies: La règle des 45 peut laisser deux cases, à l’intérieur ou à l’extérieur. Vous connaissez alors leur somme, comme si elles formaient une cage.
  wide_innies_outies: La règle des 45 peut laisser trois ou quatre cases. Si leur somme est très haute ou très basse, elle exclut encore des candidats.
