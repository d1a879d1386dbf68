kakuro:
  name: Kakuro
  task: Quels chiffres font le compte ?
  title: Kakuro
  rules: >-
    Chaque case blanche reçoit un chiffre de 1 à 9. Un nombre au-dessus d’une diagonale est la somme de
    la suite de cases blanches à sa droite, et un nombre sous une diagonale celle de la suite en
    dessous. Aucun chiffre ne figure deux fois dans une suite.
  brief: Chaque suite de cases blanches contient des chiffres différents, de 1 à 9, dont la somme figure à gauche ou au-dessus.
  tips: >-
    Les suites courtes à somme très petite ou très grande sont un bon départ. En deux cases, 3 est
    toujours 1 et 2, et 17 toujours 8 et 9. Quand deux de ces suites se croisent, elles n’ont souvent
    qu’un chiffre en commun.
  sums_note: On compte les cases de la suite, puis on cherche sa somme en gras. Chaque groupe est une combinaison, dans n’importe quel ordre.
  legend: >-
    L2C3 signifie ligne 2, colonne 3. Au kakuro, la ligne du haut et la colonne de gauche, grisées,
    comptent aussi.
  legend_shaded: Les pastilles arrondies montrent les cases à regarder.
  legend_shades: Les pastilles arrondies montrent les cases à regarder, et les plus foncées, pourquoi.
  pencil_marks: >-
    À partir d’ici, on prend des notes. Dans une case vide, on écrit en petit chaque chiffre que
    permettent ses deux suites, car il convient aux deux sommes et n’y figure pas encore. On barre
    ceux que l’on exclut.
  promise:
    easy: Il suffit de soustraire, et de comparer deux sommes là où elles se croisent.
    medium: Il faudra noter les chiffres possibles dans les cases, et en exclure certains.
    hard: Il faudra trouver les combinaisons qui conviennent à toute une suite.
    expert: Il faudra additionner toute une zone, ou suivre une supposition jusqu’à une somme impossible.
  run:
    across: la somme {total} à l’horizontale depuis {cell}
    down: la somme {total} à la verticale depuis {cell}
  bare_run:
    across: la suite horizontale depuis {cell}
    down: la suite verticale depuis {cell}
  technique:
    last_cell: Dernière case
    crossing: Croisement
    remainder: Reste
    last_candidate: Dernier choix
    partners: Compléments
    only_place: Seule place
    limits: Minimum et maximum
    subset: Chiffres réservés
    combinations: Combinaisons possibles
    arrangement: Ordres possibles
    area: Somme d’une zone
  gist:
    last_cell: retirer de la somme les autres chiffres
    crossing: les deux sommes n’ont qu’un chiffre en commun
    remainder: ce qui manque aux deux suites ne permet qu’un chiffre
  lesson:
    last_cell: Quand une suite n’a plus qu’une case vide, on retire ses autres chiffres de sa somme. Le reste va dans cette case.
    crossing: >-
      Les sommes très petites ou très grandes n’admettent que peu de chiffres. Là où deux suites se
      croisent, on dresse la liste des chiffres de chacune. Si un seul figure dans les deux listes, il va
      dans la case commune.
    remainder: >-
      On retire de la somme les chiffres déjà placés. Les cases vides doivent faire le reste, sans
      reprendre ces chiffres. On compare ceux qui conviennent à ceux que permet la suite croisée.
    last_candidate: Quand tous les chiffres notés dans une case sont barrés sauf un, on inscrit celui-ci.
    partners: >-
      Quand une suite a deux cases vides, chaque chiffre de l’une a besoin de son complément dans
      l’autre. On barre tout chiffre dont le complément ne peut pas y aller.
    only_place: >-
      Parfois, toutes les combinaisons d’une somme contiennent un même chiffre. Si une seule case de la
      suite peut le recevoir, il y va.
    limits: >-
      On choisit une case vide, et on additionne les plus petits chiffres notés dans les autres cases
      vides de la suite. On barre tout chiffre qui ferait alors dépasser la somme. On fait de même avec
      les plus grands, et on barre tout chiffre qui ne suffirait pas.
    subset: >-
      Si deux cases d’une suite n’admettent que les deux mêmes chiffres, elles les prennent tous deux. On
      les barre dans le reste de la suite. Il en va de même pour trois cases et trois chiffres, ou quatre.
    combinations: >-
      On dresse la liste des combinaisons qui compléteraient une suite, et on écarte celles que les
      chiffres notés ne permettent pas de répartir dans les cases vides. On barre ensuite tout chiffre
      absent des combinaisons restantes.
    arrangement: >-
      Pour chaque combinaison encore possible, on regarde quelle case peut prendre quel chiffre. Une case
      qui seule peut recevoir l’un d’eux n’est pas libre pour les autres. On barre tout chiffre noté que
      sa case ne reçoit jamais.
    area: >-
      On cherche des cases vides reliées aux autres par une seule case. On additionne ce qui manque à
      leurs suites horizontales, puis à leurs suites verticales. Un seul des deux totaux comprend la case
      de liaison, dont le chiffre est donc la différence.
  step:
    last_cell: "{run} n’a qu’une case vide, et {working}."
    crossing: "{across} n’admet que {first}. Elle croise {down}, qui n’admet que {second}."
    remainder: "{across} admet encore {first}. Elle croise {down}, qui admet encore {second}."
    last_candidate: Tous les autres chiffres sont exclus de {cell}.
    partners: "{cells} doivent totaliser {rest}, et chaque chiffre a besoin de son complément dans l’autre case."
    only_place: "{run} doit contenir le chiffre {digit}, et une seule de ses cases peut le recevoir."
    least: "Il manque {rest} à {run}, dont au moins {limit} viendront de {cells}."
    most: "Il manque {rest} à {run}, dont au plus {limit} viendront de {cells}."
    subset: "Dans {run}, {cells} se partagent {digits}."
    combinations: "{run} ne peut être complétée que par {sets}."
    arrangement: "{run} se complète par {sets}, et seuls certains ordres conviennent."
    area_across: "D’après les sommes verticales, {cells} totalisent {less}. D’après les horizontales, le total est {more} avec {cell}."
    area_down: "D’après les sommes horizontales, {cells} totalisent {less}. D’après les verticales, le total est {more} avec {cell}."
  fault:
    run: "{run} ne peut pas se faire avec des chiffres différents"
