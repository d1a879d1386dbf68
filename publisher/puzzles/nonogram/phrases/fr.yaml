nonogram:
  name: Nonogramme
  task: Quelles cases colorier ?
  title: Nonogrammes
  rules: >-
    Noircir des cases pour révéler une image cachée. Les nombres à côté d’une ligne ou au-dessus
    d’une colonne donnent, dans l’ordre, la longueur de ses blocs de cases noires. Au moins une case
    vide sépare deux blocs.
  rules_givens: >-
    Si des cases sont déjà noircies ou marquées d’une croix, elles aident à démarrer.
  brief: Noircir des cases pour révéler une image. Les nombres donnent, dans l’ordre, les blocs de chaque rangée, séparés par des vides.
  tips: >-
    Une rangée est une ligne ou une colonne. Commencer par les plus grands nombres, car un bloc plus
    long que la moitié de sa rangée en couvre toujours le milieu. Mettre une croix dans chaque case
    qui doit rester vide. Après chaque marque, regarder la rangée qui la croise. Ne jamais deviner
    d’après l’image.
  promise:
    easy: Les recouvrements, les bords et les rangées finies suffisent.
    medium: Il faut voir jusqu’où va un bloc, et quels espaces sont trop petits.
    hard: >-
      Il faut parfois lister les positions des blocs d’une ligne ou d’une colonne, et marquer les
      cases où toutes s’accordent.
    expert: Il faut parfois supposer une case, et la suivre jusqu’à une contradiction.
  span: "{first} à {last}"
  are_shaded: "{cells} sont noires"
  are_shaded_one: "{cells} est noire"
  are_blank: "{cells} sont vides"
  are_blank_one: "{cells} est vide"
  answer_shaded: "{cell} est noire."
  answer_blank: "{cell} est vide."
  suppose_shaded: Supposons que {cell} soit noire.
  suppose_blank: Supposons que {cell} soit vide.
  legend_shaded: La bande claire est la rangée à regarder. Une croix marque une case vide.
  legend_shades: La bande claire est la rangée à regarder. Une croix marque une case vide.
  legend_ring: Un cercle marque chaque case qui vient d’être trouvée.
  legend_trial: Les carrés et les croix plus petits découleraient de la supposition.
  technique:
    exact_fit: Compte juste
    finished_line: Rangée finie
    edge: Bord
    overlap: Recouvrement
    one_run_left: Dernier bloc
    small_gap: Petit espace
    near_edge: Près du bord
    longest_run: Plus long bloc
    whole_line: Rangée entière
  gist:
    exact_fit: les blocs et leurs vides remplissent la rangée, ou elle n’en a aucun
    finished_line: tous les blocs sont noircis, donc le reste est vide
    edge: un bloc qui part d’un bout peut être compté
    overlap: un bloc couvre certaines cases où qu’il soit
  lesson:
    exact_fit: >-
      Additionner les nombres d’une rangée, et ajouter un pour chaque vide entre eux. Si cela donne la
      longueur de la rangée, les blocs n’ont qu’une position. Une rangée marquée 0 reste toute vide.
    finished_line: >-
      Quand tous les blocs d’une rangée sont noircis, ses autres cases sont vides. Les marquer d’une
      croix, car elles aideront dans les rangées qui la croisent.
    edge: >-
      Une case noire au bout d’une rangée commence le bloc le plus proche. Compter ce bloc, et mettre
      une croix dans la case suivante. Les croix et les blocs finis à un bout ne font que déplacer ce bout.
    overlap: >-
      Imaginer les blocs d’une rangée poussés à fond vers un bout, puis vers l’autre. Toute case que le
      même bloc couvre les deux fois est noire. Ne pas compter les croix ni les blocs finis aux deux bouts.
    one_run_left: >-
      Quand un seul bloc d’une rangée est inachevé, toute case noire hors des blocs finis en fait
      partie. Noircir les cases qui les séparent. Mettre ensuite une croix là où le bloc ne peut
      aller, trop loin ou derrière une croix.
    small_gap: >-
      Un espace entre des croix reste vide s’il est plus court que tous les blocs restants. L’espace
      d’un bout reste vide s’il est plus court que le premier bloc de ce côté.
    near_edge: >-
      Depuis l’un ou l’autre bout, regarder le bloc et la case noire les plus proches. Si le bloc et
      un vide ne tiennent pas avant cette case, elle en fait partie. Compter sa longueur depuis le
      bout, et noircir de cette case jusque-là. Mettre une croix dans les cases du bout qu’il
      n’atteint pas.
    longest_run: >-
      Une suite de cases noires aussi longue que le plus long bloc restant ne peut plus grandir. Mettre
      une croix de chaque côté, même sans savoir encore de quel bloc il s’agit.
    whole_line: >-
      Chercher à quel bloc chaque case noire peut appartenir, et dans quels espaces chaque bloc peut
      tenir. Passer en revue les positions qui restent. Une case couverte dans toutes est noire, et une
      case couverte dans aucune est vide.
    trial: >-
      Quand aucune rangée ne donne rien, supposer qu’une case est noire, de préférence dans un coin de
      la partie non résolue. Suivre au crayon sa ligne et sa colonne, puis les rangées qui les croisent.
      Si des blocs ne tiennent plus, la case est vide. Si tout tient encore, rien n’est prouvé.
  step:
    exact_fit: "{line} ({runs}) est remplie tout juste, sans case en trop."
    empty_line: "{line} n’a aucun bloc."
    finished_line: "{line} ({runs}) a déjà toutes ses cases noires."
    edge: Dans {line} ({runs}), la partie inachevée a une case noire à un bout, donc le bloc de {run} commence là.
    overlap: >-
      Dans {line} ({runs}), la partie inachevée compte {run} cases. En glissant ses blocs à un bout
      puis à l’autre, un bloc couvre certaines cases les deux fois.
    one_run_left: >-
      Dans {line} ({runs}), seul le bloc de {run} est inachevé, et il prend toute case noire qui
      n’est dans aucun autre.
    small_gap: Dans {line} ({runs}), un espace est trop petit même pour le plus court bloc restant, celui de {run}.
    small_first_gap: Dans {line} ({runs}), l’espace d’un bout est trop petit pour le bloc de {run}, le premier de ce côté.
    near_edge: Dans {line} ({runs}), une case noire est si près d’un bout de la partie inachevée qu’elle appartient au bloc de {run}.
    longest_run: Dans {line} ({runs}), une suite de {run} égale déjà le plus long bloc restant, et ne peut plus grandir.
    whole_line: Dans {line} ({runs}), toutes les positions encore possibles des blocs s’accordent sur certaines cases.
    follows: Regardons {line} ({runs}).
    ways: >-
      Dans {line} ({runs}), les blocs ne peuvent couvrir que les cases {ways}. Comparons ces
      positions.
    example: >-
      Voici une grille terminée. Les nombres de {line} sont {runs}, d’où des blocs de ces longueurs,
      dans cet ordre, séparés par un vide.
  fault:
    no_fit: "{line} ({runs}) ne peut pas être complétée"
    totals: les nombres des lignes totalisent {rows}, et ceux des colonnes {columns}
  child:
    rules: >-
      Une image est cachée ici. Les nombres disent combien de cases colorier dans chaque ligne et
      chaque colonne. 3 1 veut dire 3 cases à la suite, un espace, puis 1 case.
