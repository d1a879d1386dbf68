sudoku:
  task: Toutes les cases à remplir !

variant:
  diagonal: Diagonal
  windoku: Windoku
  jigsaw: Irrégulier
  killer: Killer
  samurai: Samouraï
  anti_knight: Anti-cavalier
  arrow: Flèches
  consecutive: Consécutif
  greater_than: Comparaison
  kropki: Kropki
  kropki_pairs: Paires Kropki
  odd_even: Pair-impair
  sandwich: Sandwich
  thermo: Thermo
  xv: XV
  xv_pairs: Paires XV
  twin: Jumeau
  butterfly: Papillon
  windmill: Moulin
  sohei: Sohei
  whispers: Murmures
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  skyscrapers: Gratte-ciel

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
  twin: Deux grilles se chevauchent. Complétez-les pour que, dans chacune, chaque ligne, chaque colonne et chaque bloc contienne une seule fois {symbols}. Le bloc commun compte pour les deux grilles.
  butterfly: Quatre grilles de 9×9 se chevauchent, une dans chaque coin du carré. Complétez-les pour que, dans chacune, chaque ligne, chaque colonne et chaque bloc contienne une seule fois {symbols}. Dans chaque rangée de douze cases, les neuf premières forment une ligne ou une colonne, et les neuf dernières une autre.
  windmill: "Cinq grilles de 9×9 se chevauchent : une au centre et quatre autour, comme des ailes. Complétez-les pour que, dans chacune, chaque ligne, chaque colonne et chaque bloc contienne une seule fois {symbols}. Un bloc commun compte pour ses deux grilles."
  sohei: Quatre grilles de 9×9 se chevauchent en anneau. Complétez-les pour que, dans chacune, chaque ligne, chaque colonne et chaque bloc contienne une seule fois {symbols}. Un bloc commun compte pour ses deux grilles, et le carré central reste vide.
  calcudoku: Complétez la grille pour que chaque ligne et chaque colonne contienne une seule fois {symbols}. Une cage est un groupe de cases bordé d’un trait épais. Ses chiffres donnent le nombre inscrit dans son coin, par l’opération indiquée. Un chiffre peut se répéter dans une cage, mais pas sur une ligne ou une colonne. Un nombre sans signe est le chiffre de sa case.
  futoshiki: Complétez les cases pour que chaque ligne et chaque colonne contienne une seule fois {symbols}. Chaque signe entre deux cases pointe vers le plus petit chiffre.
  skyscrapers: Complétez la grille pour que chaque ligne et chaque colonne contienne une seule fois {symbols}. Chaque chiffre est la hauteur d’un immeuble. Un nombre extérieur indique combien d’immeubles on voit de là sur cette rangée. Un immeuble cache tous les plus bas situés derrière lui.
  calcudoku_sums: Complétez la grille pour que chaque ligne et chaque colonne contienne une seule fois {symbols}. La somme des chiffres entourés d’un trait épais est le nombre inscrit dans le coin.

promise:
  beginner: Plus de la moitié de la grille est déjà remplie. Il suffit d’observer, et les façons d’avancer ne manquent pas.
  easy: Il suffit d’observer. On avance grâce à un bloc où un chiffre n’a plus qu’une place, ou à une rangée qui n’a plus qu’une case vide.
  medium: Il faudra examiner les lignes et les colonnes en plus des blocs, et peut-être certaines cases de près, mais sans noter de candidats.
  hard: Il est temps de noter les candidats. Cherchez les paires et les chiffres confinés à une seule rangée d’un bloc.
  expert: "Des annotations du début à la fin, et au moins un motif plus difficile, où plusieurs cases éliminent ensemble un chiffre."
  master: Il faudra un motif rare, comme un quadruplet, ou un raisonnement fondé sur l’unicité de la solution.
  extreme: Les motifs ne suffisent plus. Suivez des chaînes de déductions à travers la grille, quitte à tester une hypothèse.
  killer_easy: Parcourez les blocs et déduisez de chaque somme le dernier chiffre de sa cage.
  killer_medium: Notez les façons d’obtenir chaque somme, sans oublier que lignes, colonnes et blocs ont le même total.
  killer_hard: Cherchez les chiffres qu’une cage doit contenir et les paires de cases dont la somme se déduit.
  killer_expert: "Il faudra un motif plus difficile, de plusieurs cases, ou la somme de trois ou quatre cases qui ne forment pas une cage."
  marks_easy: Parcourez les blocs, les lignes et les colonnes. Les indices excluent des places pour un chiffre, ou décident d’une case.
  marks_medium: Il faudra les lignes et les colonnes autant que les blocs, et peut-être regarder de près ce que les indices laissent à chaque case.
  marks_hard: Il est temps de noter les candidats. Confrontez-les aux indices, et cherchez les paires et les chiffres bloqués sur une rangée.
  marks_expert: "Des candidats du début à la fin, et au moins un motif plus difficile, de plusieurs cases, ou un indice aux nombreuses combinaisons."

symbols:
  digits: les chiffres de 1 à {last}
  digits_and_letters: les chiffres de 1 à 9 et les lettres de A à {last}
  letters: les lettres de A à {last}
  word: les lettres du mot {word}
  shapes: les {count} formes
  numbers: les nombres de 1 à {last}
  pictures: les {count} dessins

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
  top: "{house} de la grille du haut"
  left: "{house} de la grille de gauche"
  right: "{house} de la grille de droite"
  bottom: "{house} de la grille du bas"
  consecutive: la barre entre {cell} et {other}
  kropki_consecutive: le point blanc entre {cell} et {other}
  kropki_pairs_consecutive: le point blanc entre {cell} et {other}
  double: le point noir entre {cell} et {other}
  pair_sum: la somme {total} de {cell} et {other}
  greater: le signe entre {cell} et {other}
  odd: le rond en {cell}
  even: le carré en {cell}
  thermo: le thermomètre partant de {cell}
  arrow: la flèche partant de {cell}
  sandwich: le sandwich de {total} dans {line}
  no_bar: l’absence de barre entre {cell} et {other}
  no_dot: l’absence de point entre {cell} et {other}
  no_letter: l’absence de lettre entre {cell} et {other}
  whisper: le trait de {cell} à {other}
  calculation: la cage {label} en {cell}
  skyscraper: l’indice {total} près de {cell} dans {line}
  rows: lignes
  columns: colonnes

explain:
  title: Pas à pas
  verdict: "Niveau : {grade}. Cote : {rating}. Étape la plus difficile : {technique}."
  legend: L2C3 signifie ligne 2, colonne 3. Les blocs sont numérotés de gauche à droite, puis de haut en bas.
  singles: Suite de {count} singletons
  solution: Solution
  step: "Étape {number} : {title} (cote {rating})"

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
  rule_of_45: "Règle des {total}"
  cage_pointing: Pointage de cage
  innies_outies: Cases intérieures et extérieures
  wide_innies_outies: Groupes intérieurs et extérieurs
  skyscraper: Gratte-ciel
  two_string_kite: Cerf-volant
  w_wing: W-Wing
  xy_chain: Chaîne XY
  nishio: Nishio
  mark_single: Forcé par un indice
  mark_limits: Limites d’un indice
  mark_candidates: Candidats face à un indice
  mark_fillings: Combinaisons d’un indice
  wide_fillings: Combinaisons étendues d’un indice
  mark_pointing: Pointage d’indice
  sight_pointing: Pointage de cavalier
  line_scan: Singleton caché
  line_total: Total d’une rangée
  thermo_mark_limits: Bornes du thermomètre
  arrow_mark_limits: Sommes minimale et maximale
  sandwich_mark_limits: Limites du sandwich
  odd_even_mark_limits: Pair ou impair
  calcudoku_mark_single: Dernier chiffre d’une cage
  calcudoku_mark_limits: Chiffres possibles d’une cage
  skyscrapers_mark_limits: Trop haut pour cette place
  futoshiki_mark_single: Forcé par un signe
  futoshiki_mark_limits: Trop grand ou trop petit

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
  fish: Dans {houses}, le {digits} ne peut aller qu’aux croisements avec {covers}. Donc {covers} ont chacune leur {digits} à l’un de ces croisements, et nulle part ailleurs.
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
  only_allowed: "{cell} vaut {digit} (vu {house})"
  mark_single: Avec les chiffres déjà placés, {cells} ne peut valoir que {digit}.
  mark_candidates: Certains candidats ne le permettent avec aucun des autres candidats de ces cases.
  mark_fillings: Notez les rares façons d’y parvenir avec les candidats restants. Celui qui ne figure dans aucune est exclu.
  wide_fillings: Passez en revue toutes les façons d’y parvenir avec les candidats restants. Celui qui ne figure dans aucune est exclu.
  mark_pointing: "Chaque façon d’y parvenir place un {digit} en {cells} : dans {house}, il est donc exclu partout ailleurs."
  sight_pointing: Dans {house}, les seules places pour {digit} sont {cells}. Il est exclu d’une case qui les voit toutes, par rangée, bloc ou saut de cavalier.
  line_sum: Dans {house}, la somme des chiffres est {whole}. Ses cages ({cages}) couvrent tout sauf {cell}, où il reste {digit}.
  line_product: Dans {house}, le produit des chiffres est {whole}. Ses cages ({cages}) couvrent tout sauf {cell}, où il reste {digit}.
  check: "Vérification : {equation}."
  cannot_go: Donc {digit} ne peut pas aller en {cells}.
  ways: Ici, ce ne peut être que {ways}.
  no_way: Avec {digit} en {cell}, ce serait impossible.
  too_big: Avec {digit} en {cell}, il faudrait plus de {digit} en {other}, ce qui est impossible.
  too_small: Avec {digit} en {cell}, il faudrait moins de {digit} en {other}, ce qui est impossible.
  too_tall: "Un {digit} en {cell} cacherait tous les immeubles plus bas derrière lui : on en verrait au plus {count}."
  hides_all: Seul le plus haut immeuble peut cacher tous les autres.
  all_seen: Pour les voir tous, chacun doit dépasser le précédent.
  other_count: Avec une autre hauteur manquante en {cell}, on en verrait trop ou trop peu.
  own_cage_remainder: "{cell} est la dernière case vide de sa cage. Il y faut {digit} pour compléter la somme de {total}."
  own_full_house: "{cells} est la dernière case vide de sa région. Il y faut donc {digits}."

lesson:
  title: Leçon
  legend: L2C3 signifie ligne 2, colonne 3. Les blocs sont numérotés de gauche à droite, puis de haut en bas.
  legend_boxes: Les blocs sont numérotés de gauche à droite, puis de haut en bas.
  legend_crosses: Une croix marque chaque case où le symbole entouré ne peut pas aller.
  legend_marks: "Les petits chiffres sont les candidats : ce qui peut encore aller dans une case. Le motif est entouré, et ce qu’il élimine est barré."
  legend_sees: "Une case voit celles de sa ligne, de sa colonne et de son bloc."
  simple_last: "Parmi les cases grisées, une seule était vide. Il manquait {digit} !"
  simple_only: "Où placer {digit} dans les cases grisées ? Pas sur une croix : les cercles montrent pourquoi. Il ne reste que la case encadrée !"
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
  x_wing: "Choisissez un chiffre. Cherchez deux {rows} où toutes ses places sont dans les deux mêmes {columns}. Chacune de ces {rows} doit le contenir une fois : ensemble, elles le fournissent donc aux deux {columns}. Éliminez-le des autres cases de ces {columns}. On peut aussi partir de deux {columns}."
  hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases n’admettent aucun autre candidat.
  naked_triple: Trois cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que trois candidats à elles trois se les réservent. Chacune n’a pas besoin de les avoir tous.
  swordfish: "Choisissez un chiffre. Cherchez trois {rows} où toutes ses places sont dans les trois mêmes {columns}. Chacune de ces {rows} doit le contenir une fois : ensemble, elles le fournissent donc aux trois {columns}. Éliminez-le des autres cases de ces {columns}. On peut aussi partir de trois {columns}."
  hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’un bloc, ces cases n’admettent aucun autre candidat.
  xy_wing: "Cherchez une case à deux candidats, par exemple 1 et 2. Elle doit voir deux autres cases, les ailes : l’une avec seulement 1 et 3, l’autre avec seulement 2 et 3. Quel que soit son chiffre, une aile vaut 3. Éliminez donc le 3 de toute case qui voit les deux ailes."
  xyz_wing: Cherchez une case à trois candidats, par exemple 1, 2 et 3. Elle doit voir une case avec seulement 1 et 3, et une autre avec seulement 2 et 3. L’une de ces trois cases vaut 3. Éliminez donc le 3 de toute case qui voit les trois.
  unique_rectangle: Quatre cases réparties sur deux lignes, deux colonnes et deux blocs ne peuvent pas toutes se réduire aux deux mêmes candidats, car la solution est unique.
  unique_loop: "Cherchez une boucle de six cases ou plus, deux par ligne, colonne et bloc traversés. Elles ne peuvent pas toutes se réduire aux deux mêmes candidats : on pourrait les échanger, or la solution est unique."
  naked_quad: Quatre cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que quatre candidats à elles quatre se les réservent.
  jellyfish: "Choisissez un chiffre. Cherchez quatre {rows} où toutes ses places sont dans les quatre mêmes {columns}. Chacune de ces {rows} doit le contenir une fois : ensemble, elles le fournissent donc aux quatre {columns}. Éliminez-le des autres cases de ces {columns}. On peut aussi partir de quatre {columns}."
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
  innies_outies: Chaque ligne, colonne et bloc a pour somme {total}. Comparez-la à celle de leurs cages. S’il reste deux cases, à l’intérieur ou à l’extérieur, vous connaissez leur somme, comme si elles formaient une cage.
  wide_innies_outies: Chaque ligne, colonne et bloc a pour somme {total}. Comparez-la à celle de leurs cages. S’il reste trois ou quatre cases, une somme très haute ou très basse y exclut des candidats.
  mark_single: Cherchez un indice qui a déjà presque tous ses chiffres. Essayez chaque chiffre dans sa case vide. Si un seul respecte la règle, écrivez-le.
  mark_limits: En cherchant la place d’un chiffre, sautez chaque case où il enfreindrait cette règle. S’il n’en reste qu’une, c’est sa place.
  mark_candidates: Notez les candidats des cases d’un indice. Un candidat est exclu si, avec lui et ceux des autres cases, l’indice ne peut être respecté.
  mark_fillings: Quand un indice ne peut être respecté que de peu de façons, notez-les. Barrez les candidats qui ne figurent dans aucune.
  wide_fillings: Même si un indice admet de nombreuses façons, un candidat peut ne figurer dans aucune. Prenez les candidats un à un et cherchez une façon pour chacun.
  mark_pointing: Si chaque façon de respecter un indice utilise un même chiffre dans une ligne, une colonne ou un bloc, aucune autre case ne peut l’y recevoir.
  sight_pointing: Quand un chiffre n’a plus que quelques places dans une ligne, une colonne ou un bloc, cherchez une case qui les voit toutes, sauts de cavalier compris. Il en est exclu.
  line_scan: Choisissez un chiffre et une ligne ou une colonne où il manque. Sautez les cases où une autre rangée ou un indice l’exclut. S’il ne reste qu’une case, c’est sa place.
  line_total: "Toutes les lignes et colonnes contiennent les mêmes chiffres : elles ont donc la même somme et le même produit. Si leurs cages couvrent toutes les cases sauf une, celle-ci se calcule."
  legend_clue: Une croix marque une case d’où un chiffre entouré, ou l’indice, exclut le chiffre cherché.
  legend_sight: Un chiffre entouré bloque aussi les cases à un saut de cavalier.
  legend_limited: Ce que les indices excluent est déjà tenu pour acquis.
  calcudoku_mark_single: Une cage est un groupe de cases entouré d’un trait épais. S’il n’y reste qu’une case vide, cherchez quel chiffre donne le nombre du coin. Si une cage 3+ contient déjà un 1, l’autre case vaut 2. Une cage d’une seule case affiche simplement son chiffre.
  calcudoku_mark_limits: Seuls certains chiffres donnent le nombre d’une cage. Deux cases marquées 3+ contiennent 1 et 2, et aucun autre chiffre. En cherchant la place d’un chiffre sur une ligne ou une colonne, sautez les cages où il ne convient pas. S’il ne reste qu’une case, c’est sa place.
  futoshiki_mark_single: "Un signe pointe vers le plus petit chiffre. Cherchez-en un qui a un chiffre d’un côté : parfois, un seul convient de l’autre. Une case plus petite qu’un 2 vaut 1. Une case plus grande que l’avant-dernier chiffre vaut {last}."
  futoshiki_mark_limits: Un signe pointe vers le plus petit chiffre. Le {last} n’est donc jamais à sa pointe, ni le 1 du côté ouvert. Un chiffre à côté du signe en exclut d’autres. En cherchant la place d’un chiffre, sautez les cases où il serait trop grand ou trop petit.
  skyscrapers_mark_single: "Un nombre extérieur compte les immeubles vus de là. Si c’est 1, le plus haut, le {last}, est devant et cache les autres. Si c’est {last}, on les voit tous : ils montent dans l’ordre à partir de 1. Sinon, essayez chaque hauteur manquante et comptez ce que vous verriez."
  skyscrapers_mark_limits: Un haut immeuble cache les plus bas derrière lui. Là où il faut en voir beaucoup, il ne peut donc pas être devant. Pour en voir 3, le plus haut, le {last}, n’est ni premier ni deuxième. En cherchant la place d’un haut immeuble, sautez les cases où il en cacherait trop.
  legend_struck: Un petit chiffre barré ne peut pas aller dans sa case. Les chiffres entourés l’excluent.
  legend_frame: Un cadre carré marque la réponse.
  legend_other_grid: Là où les grilles se chevauchent, un symbole entouré peut se trouver dans une autre grille qui partage la case marquée d’une croix.

also:
  diagonal: Aucun chiffre ne se répète sur une diagonale grisée.
  windoku: Aucun chiffre ne se répète dans une fenêtre grisée.
  killer: Les chiffres d’une cage en pointillé sont tous différents, et leur somme figure dans son coin.
  anti_knight: Deux cases à un saut de cavalier (un L, soit deux cases tout droit, puis une de côté) ne portent jamais le même chiffre.
  arrow: La somme des chiffres d’une flèche est le chiffre de son cercle. Ils peuvent se répéter si les autres règles le permettent.
  consecutive: Deux cases sont voisines si elles ont un côté commun. Une barre relie deux voisines qui diffèrent de 1. Sans barre, deux voisines ne diffèrent jamais de 1.
  greater_than: Chaque signe entre deux cases pointe vers le plus petit chiffre.
  kropki: Un point blanc relie deux voisines qui diffèrent de 1, un point noir deux voisines dont l’une est le double de l’autre. Entre 1 et 2, les deux sont possibles. Sans point, ni l’un ni l’autre n’est vrai.
  kropki_pairs: Un point blanc relie deux chiffres qui diffèrent de 1, un point noir deux chiffres dont l’un est le double de l’autre. Les points ne sont pas tous donnés. Sans point, les deux cas restent possibles.
  odd_even: Un rond gris porte un chiffre impair, un carré gris un chiffre pair. Les autres cases admettent les deux.
  sandwich: Un nombre hors de la grille est la somme des chiffres placés entre le 1 et le {last} dans sa ligne ou sa colonne.
  thermo: Les chiffres d’un thermomètre croissent du réservoir à la pointe, par pas de n’importe quelle taille.
  xv: Un X relie deux cases dont la somme est 10, un V deux cases dont la somme est 5. Si leur côté commun n’a pas de lettre, la somme n’est ni 10 ni 5.
  xv_pairs: Un X relie deux cases dont la somme est 10, un V deux cases dont la somme est 5. Les lettres ne sont pas toutes données. D’autres cases peuvent faire ces sommes.
  whispers: Deux chiffres qui se suivent sur un trait gris diffèrent d’au moins 5.

screen:
  diagonal: Aucun chiffre ne se répète sur l’un des deux traits en diagonale.
  consecutive: Un point blanc relie deux voisines qui diffèrent de 1. Sans point, deux voisines ne diffèrent jamais de 1.
  greater_than: Chaque petit thermomètre relie deux cases. Son bulbe porte le plus petit chiffre.
  whispers: Deux chiffres qui se suivent sur un trait vert diffèrent d’au moins 5.

brief:
  classic: Règles du sudoku.
  jigsaw: 1-{last} une fois par ligne, colonne et région.
  diagonal: Pas de doublon par diagonale.
  windoku: Pas de doublon par zone grise.
  anti_knight: Pas de doublon à un saut de cavalier.
  arrow: Le cercle est la somme de sa flèche.
  odd_even: Ronds impairs, carrés pairs.
  sandwich: Au bord, la somme entre 1 et {last}.
  thermo: Les chiffres croissent depuis le bulbe.

tips:
  anti_knight: Chaque chiffre placé interdit jusqu’à huit cases de plus. En cherchant sa place dans un bloc, vérifiez les sauts de cavalier autant que les lignes et les colonnes.
  arrow: "Un cercle vaut au plus {last} : une longue flèche porte donc de petits chiffres, et son cercle un grand. Trois chiffres différents font au moins 6. Le {last} n’est jamais sur une flèche de deux cases ou plus."
  consecutive: Commencez près d’un 1 ou d’un {last}, qui n’a qu’un partenaire possible derrière une barre. Le long d’une suite de barres sur une même rangée, les chiffres montent ou descendent dans l’ordre. L’absence de barre est aussi un indice.
  greater_than: "Le 1 ne va que dans une case vers laquelle pointent tous ses signes, et le {last} dans une case vers laquelle aucun ne pointe. Comptez le long des signes : une case d’où l’on descend trois fois vaut au moins 4."
  killer: "Commencez par les sommes très basses ou très hautes, qui ont peu de combinaisons. Chaque ligne, colonne et bloc totalise {total} : ses cages peuvent donc révéler ce qui reste."
  kropki: "Un point noir relie l’une de ces paires : {doubles}. Un point blanc relie toujours un pair et un impair. L’absence de point est aussi un indice."
  odd_even: En cherchant la place d’un chiffre pair, sautez les ronds ; pour un impair, les carrés. Quand tous les chiffres pairs d’une ligne, d’une colonne ou d’un bloc ont leur place, le reste est impair.
  sandwich: "Cherchez d’abord le 1 et le {last} : ce sont les tranches de pain. Un 0 signifie qu’ils se touchent, une grande somme qu’ils sont éloignés. Aucun des deux ne compte dans la somme. Les chiffres hors des tranches ont pour somme {rest} moins l’indice."
  thermo: Sur un thermomètre, le 1 ne va que dans le réservoir, et le {last} qu’à la pointe. La troisième case vaut au moins 3, et chaque case doit laisser de la place aux suivantes.
  xv: Un V, c’est 1 et 4, ou 2 et 3. Un 5 ne touche jamais une lettre. Un chiffre d’un côté d’une lettre donne aussitôt l’autre, et l’absence de lettre exclut des chiffres.
  whispers: Un 5 n’est jamais sur un trait. Les petits chiffres (1 à 4) et les grands (6 à 9) y alternent. Un 4 ne peut y côtoyer qu’un 9, et un 6 qu’un 1.
  calcudoku: "Commencez par les cages qui n’ont qu’une combinaison. L’ordre dans une cage est libre : pour soustraire ou diviser, partez du plus grand chiffre."
  futoshiki: "Le 1 n’est jamais du côté ouvert d’un signe, ni le {last} à sa pointe. Comptez le long des signes : une case d’où l’on descend deux fois vaut au moins 3."
  skyscrapers: Un 1 à l’extérieur signifie que le {last} vient en premier ; un {last}, que les immeubles montent dans l’ordre. Plus le nombre est grand, plus les hauts immeubles sont loin.
  butterfly: Dans les jeux, les cases gris clair sont communes à deux grilles, et les plus foncées aux quatre. Un chiffre placé là compte dans chacune.
  twin: Dans les jeux, les cases grisées sont communes à deux grilles. Un chiffre placé là compte dans les deux, et chaque grille aide ainsi l’autre.
  windmill: Dans les jeux, les cases grisées sont communes à deux grilles. Un chiffre placé là compte dans les deux, et chaque grille aide ainsi l’autre.
  sohei: Dans les jeux, les cases grisées sont communes à deux grilles. Un chiffre placé là compte dans les deux, et chaque grille aide ainsi l’autre.
  samurai: Dans les jeux, les cases grisées sont communes à deux grilles. Un chiffre placé là compte dans les deux, et chaque grille aide ainsi l’autre.

why:
  consecutive: "Une barre relie {cell} et {other} : elles diffèrent donc de 1."
  kropki_consecutive: "Un point blanc relie {cell} et {other} : elles diffèrent donc de 1."
  kropki_pairs_consecutive: "Un point blanc relie {cell} et {other} : elles diffèrent donc de 1."
  double: "Un point noir relie {cell} et {other} : l’une est donc le double de l’autre."
  pair_sum: La lettre entre {cell} et {other} indique que leur somme est {total}.
  greater: Le signe indique que {cell} est plus grand que {other}.
  odd: "{cell} porte un rond : son chiffre est impair."
  even: "{cell} porte un carré : son chiffre est pair."
  thermo: Les chiffres croissent sur le thermomètre de {cell} à {other}.
  arrow: Le cercle en {cell} est la somme de la flèche qui finit en {other}.
  sandwich: Dans {line}, la somme des chiffres entre le 1 et le {last} est {total}.
  no_bar: "Aucune barre ne relie {cell} et {other} : elles ne diffèrent donc pas de 1."
  no_dot: "Aucun point ne relie {cell} et {other} : elles ne diffèrent pas de 1, et aucune n’est le double de l’autre."
  no_letter: "Aucune lettre ne relie {cell} et {other} : leur somme n’est ni 5 ni 10."
  whisper: Sur le trait de {cell} à {other}, les voisins diffèrent d’au moins 5.
  calculation_given: La cage en {cell} n’a qu’une case et indique {total}.
  calculation_sum: La somme des chiffres de la cage en {cell} est {total}.
  calculation_difference: Les deux chiffres de la cage en {cell} diffèrent de {total}.
  calculation_product: Le produit des chiffres de la cage en {cell} est {total}.
  calculation_quotient: Dans la cage en {cell}, un chiffre vaut {total} fois l’autre.
  skyscraper: Dans {line}, en regardant depuis {cell}, le nombre d’immeubles visibles est {total}.

no_boxes:
  promise_marks_easy: Parcourez les lignes et les colonnes. Les indices excluent des places pour un chiffre, ou décident d’une case.
  promise_marks_medium: Il faudra regarder de près certaines cases, ou les deux chiffres qui se partagent deux places.
  promise_marks_hard: Il est temps de noter les candidats. Confrontez-les aux indices, et cherchez les paires.
  explain_legend: L2C3 signifie ligne 2, colonne 3.
  lesson_legend: L2C3 signifie ligne 2, colonne 3.
  lesson_legend_sees: "Une case voit celles de sa ligne et de sa colonne."
  lesson_full_house: Quand une ligne ou une colonne n’a plus qu’une case vide, elle reçoit le symbole manquant. Commencez par là.
  lesson_direct_hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne ou d’une colonne, ces cases sont prises. Cela peut ne laisser qu’une place à un troisième chiffre.
  lesson_naked_single: Choisissez une case et passez en revue les symboles de sa ligne et de sa colonne. Si un seul n’y figure pas, il va dans cette case.
  lesson_direct_hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne ou d’une colonne, ces cases sont prises. Cela peut ne laisser qu’une place à un quatrième chiffre.
  lesson_naked_pair: Deux cases d’une ligne ou d’une colonne qui ont les deux mêmes candidats, et aucun autre, se réservent ces deux chiffres.
  lesson_hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne ou d’une colonne, ces cases n’admettent aucun autre candidat.
  lesson_naked_triple: Trois cases d’une ligne ou d’une colonne qui n’ont que trois candidats à elles trois se les réservent. Chacune n’a pas besoin de les avoir tous.
  lesson_hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne ou d’une colonne, ces cases n’admettent aucun autre candidat.
  lesson_naked_quad: Quatre cases d’une ligne ou d’une colonne qui n’ont que quatre candidats à elles quatre se les réservent.
  lesson_hidden_quad: Si quatre chiffres ne peuvent aller que dans les quatre mêmes cases d’une ligne ou d’une colonne, ces cases n’admettent aucun autre candidat.
  lesson_x_chain: Suivez un chiffre dans les lignes et les colonnes où il a deux places. S’il n’est pas à un bout de la chaîne, il est à l’autre. Une case qui voit les deux bouts ne peut donc pas le contenir.
  lesson_mark_pointing: Si chaque façon de respecter un indice utilise un même chiffre dans une ligne ou une colonne, aucune autre case ne peut l’y recevoir.
  lesson_legend_boxes: Les lignes sont numérotées depuis le haut, les colonnes depuis la gauche.

regions:
  explain_legend: L2C3 signifie ligne 2, colonne 3.
  lesson_legend: L2C3 signifie ligne 2, colonne 3.
  lesson_legend_boxes: Les lignes sont numérotées depuis le haut, les colonnes depuis la gauche.
  promise_easy: Il suffit d’observer. On avance grâce à une région où un chiffre n’a plus qu’une place, ou à une rangée qui n’a plus qu’une case vide.
  promise_medium: Il faudra examiner les lignes et les colonnes en plus des régions, et peut-être certaines cases de près, mais sans noter de candidats.
  promise_hard: Il est temps de noter les candidats. Cherchez les paires et les chiffres confinés à une seule rangée d’une région.
  promise_killer_easy: Parcourez les régions et déduisez de chaque somme le dernier chiffre de sa cage.
  promise_killer_medium: Notez les façons d’obtenir chaque somme, sans oublier que lignes, colonnes et régions ont le même total.
  promise_marks_easy: Parcourez les régions, les lignes et les colonnes. Les indices excluent des places pour un chiffre, ou décident d’une case.
  promise_marks_medium: Il faudra les lignes et les colonnes autant que les régions, et peut-être regarder de près ce que les indices laissent à chaque case.
  how_to_play_advice: "Chaque grille a une solution unique, que la logique suffit à trouver. Pour commencer, repérez un élément qui revient souvent. Il ne peut pas se répéter dans les lignes et les colonnes où il figure déjà : cherchez une région où il ne lui reste qu’une place."
  technique_hidden_single_box: Singleton caché de région
  step_sight_pointing: Dans {house}, les seules places pour {digit} sont {cells}. Il est exclu d’une case qui les voit toutes, par rangée, région ou saut de cavalier.
  lesson_legend_sees: "Une case voit celles de sa ligne, de sa colonne et de sa région."
  lesson_full_house: Quand une ligne, une colonne ou une région n’a plus qu’une case vide, elle reçoit le symbole manquant. Commencez par là.
  lesson_hidden_single_box: Choisissez un symbole et une région où il manque. Barrez les cases dont la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place.
  lesson_hidden_single_line: Choisissez un symbole et une rangée (ligne ou colonne) où il manque. Barrez les cases dont la région, la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place.
  lesson_direct_pointing: Même sans pouvoir placer un chiffre dans une région, on sait parfois dans quelle ligne ou colonne il se trouve. Cela ferme cette rangée dans la région voisine, comme le ferait un chiffre écrit.
  lesson_direct_claiming: Si, dans une rangée, toutes les places d’un chiffre sont dans une même région, il est exclu du reste de la région. Cela peut ne lui laisser qu’une place dans une rangée voisine.
  lesson_direct_hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’une région, ces cases sont prises. Cela peut ne laisser qu’une place à un troisième chiffre.
  lesson_naked_single: Choisissez une case et passez en revue les symboles de sa ligne, de sa colonne et de sa région. Si un seul n’y figure pas, il va dans cette case.
  lesson_direct_hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’une région, ces cases sont prises. Cela peut ne laisser qu’une place à un quatrième chiffre.
  lesson_pointing: Si, dans une région, toutes les places d’un chiffre sont sur une même ligne ou colonne, il est exclu du reste de cette rangée.
  lesson_claiming: Si, dans une ligne ou une colonne, toutes les places d’un chiffre sont dans une même région, il est exclu du reste de cette région.
  lesson_naked_pair: Deux cases d’une ligne, d’une colonne ou d’une région qui ont les deux mêmes candidats, et aucun autre, se réservent ces deux chiffres.
  lesson_hidden_pair: Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’une région, ces cases n’admettent aucun autre candidat.
  lesson_naked_triple: Trois cases d’une ligne, d’une colonne ou d’une région qui n’ont que trois candidats à elles trois se les réservent. Chacune n’a pas besoin de les avoir tous.
  lesson_hidden_triple: Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’une région, ces cases n’admettent aucun autre candidat.
  lesson_unique_rectangle: Quatre cases réparties sur deux lignes, deux colonnes et deux régions ne peuvent pas toutes se réduire aux deux mêmes candidats, car la solution est unique.
  lesson_unique_loop: "Cherchez une boucle de six cases ou plus, deux par ligne, colonne et région traversées. Elles ne peuvent pas toutes se réduire aux deux mêmes candidats : on pourrait les échanger, or la solution est unique."
  lesson_naked_quad: Quatre cases d’une ligne, d’une colonne ou d’une région qui n’ont que quatre candidats à elles quatre se les réservent.
  lesson_hidden_quad: Si quatre chiffres ne peuvent aller que dans les quatre mêmes cases d’une ligne, d’une colonne ou d’une région, ces cases n’admettent aucun autre candidat.
  lesson_x_chain: Suivez un chiffre dans les lignes, les colonnes et les régions où il a deux places. S’il n’est pas à un bout de la chaîne, il est à l’autre. Une case qui voit les deux bouts ne peut donc pas le contenir.
  lesson_rule_of_45: Lignes, colonnes et régions contiennent les mêmes chiffres et ont donc le même total. Comparez-le à celui de leurs cages. S’il reste une seule case, la différence donne son chiffre.
  lesson_innies_outies: Chaque ligne, colonne et région a pour somme {total}. Comparez-la à celle de leurs cages. S’il reste deux cases, à l’intérieur ou à l’extérieur, vous connaissez leur somme, comme si elles formaient une cage.
  lesson_wide_innies_outies: Chaque ligne, colonne et région a pour somme {total}. Comparez-la à celle de leurs cages. S’il reste trois ou quatre cases, une somme très haute ou très basse y exclut des candidats.
  lesson_mark_pointing: Si chaque façon de respecter un indice utilise un même chiffre dans une ligne, une colonne ou une région, aucune autre case ne peut l’y recevoir.
  lesson_sight_pointing: Quand un chiffre n’a plus que quelques places dans une ligne, une colonne ou une région, cherchez une case qui les voit toutes, sauts de cavalier compris. Il en est exclu.
  tips_anti_knight: Chaque chiffre placé interdit jusqu’à huit cases de plus. En cherchant sa place dans une région, vérifiez les sauts de cavalier autant que les lignes et les colonnes.
  tips_killer: "Commencez par les sommes très basses ou très hautes, qui ont peu de combinaisons. Chaque ligne, colonne et région totalise {total} : ses cages peuvent donc révéler ce qui reste."
  tips_odd_even: En cherchant la place d’un chiffre pair, sautez les ronds ; pour un impair, les carrés. Quand tous les chiffres pairs d’une ligne, d’une colonne ou d’une région ont leur place, le reste est impair.
  step_grave: Sans les candidats supplémentaires ({extras}), chaque case vide aurait deux candidats, et chaque chiffre manquant deux places par zone. Une telle grille n’a jamais de solution unique.

the_shape:
  circle: le cercle
  triangle: le triangle
  square: le carré
  star: l’étoile
  heart: le cœur
  diamond: le losange
  cross: la croix
  moon: la lune
  flower: la fleur

# Where the symbols are shapes or pictures, whose names bring their own articles.
drawn:
  step_full_house: 'Dans {houses}, la dernière case vide est {cells}. Elle reçoit ce qui manque : {digits}.'
  step_locked: Dans {houses}, les seules places pour {digits} sont {cells}. Elles sont aussi dans {covers}, où {digits} ne peut donc pas aller ailleurs.
  step_hidden: Dans {houses}, {digits} ne peuvent aller qu’en {cells}. Ces symboles occupent ces cases, où aucun autre ne peut donc aller.
  step_naked: Dans {houses}, les cases {cells} n’admettent que {digits}. Elles se les réservent, et les autres cases en sont privées.
  step_fish: Dans {houses}, {digits} ne peut aller qu’aux croisements avec {covers}. Donc {covers} ont chacune {digits} à l’un de ces croisements, et nulle part ailleurs.
  step_type_3_hidden: Dans {house}, {digits} ne peuvent aller qu’en {cells}, où un seul d’entre eux peut tenir, et en {partners}. Il n’y reste de place pour aucun autre symbole.
  step_type_4: Dans {house}, {digits} ne peut aller qu’en {cells}. L’une de ces cases vaut donc {digits}, et l’autre prend un candidat supplémentaire.
  step_place_cases: Dans {house}, {digits} doit aller en {cells}.
  step_swap: Sans leurs candidats supplémentaires ({extras}), les cases {cells} n’admettraient que {digits}. Ces symboles pourraient alors être intervertis, et la grille aurait une deuxième solution.
  step_type_3: Quelle que soit la case, elle se réserve avec {partners} {digits} dans {house}.

# Where the symbols are digits.
in_digits:
  lesson_legend_crosses: "Une croix marque chaque case où le chiffre entouré ne peut pas aller."
  lesson_legend_other_grid: "Là où les grilles se chevauchent, un chiffre entouré peut se trouver dans une autre grille qui partage la case marquée d’une croix."
  lesson_full_house: "Quand une ligne, une colonne ou un bloc n’a plus qu’une case vide, elle reçoit le chiffre manquant. Commencez par là."
  lesson_hidden_single_box: "Choisissez un chiffre et un bloc où il manque. Barrez les cases dont la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place."
  lesson_hidden_single_line: "Choisissez un chiffre et une rangée (ligne ou colonne) où il manque. Barrez les cases dont le bloc, la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place."
  lesson_naked_single: "Choisissez une case et passez en revue les chiffres de sa ligne, de sa colonne et de son bloc. Si un seul n’y figure pas, il va dans cette case."
  no_boxes_lesson_full_house: "Quand une ligne ou une colonne n’a plus qu’une case vide, elle reçoit le chiffre manquant. Commencez par là."
  no_boxes_lesson_naked_single: "Choisissez une case et passez en revue les chiffres de sa ligne et de sa colonne. Si un seul n’y figure pas, il va dans cette case."
  regions_lesson_full_house: "Quand une ligne, une colonne ou une région n’a plus qu’une case vide, elle reçoit le chiffre manquant. Commencez par là."
  regions_lesson_hidden_single_box: "Choisissez un chiffre et une région où il manque. Barrez les cases dont la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place."
  regions_lesson_hidden_single_line: "Choisissez un chiffre et une rangée (ligne ou colonne) où il manque. Barrez les cases dont la région, la ligne ou la colonne le contient déjà. S’il ne reste qu’une case, c’est sa place."
  regions_lesson_naked_single: "Choisissez une case et passez en revue les chiffres de sa ligne, de sa colonne et de sa région. Si un seul n’y figure pas, il va dans cette case."
