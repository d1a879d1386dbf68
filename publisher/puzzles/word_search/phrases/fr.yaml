word_search:
  name: Mots mêlés
  task: Où se cachent les mots ?
  title: Mots mêlés
  rules: Chaque mot de la liste figure une seule fois dans la grille, en ligne droite. Il faut l’entourer, puis le cocher.
  brief: Tous les mots de la liste sont à retrouver.
  promise:
    beginner: Les mots se lisent à l’horizontale et à la verticale.
    easy: Les mots se lisent à l’horizontale, à la verticale et en diagonale, jamais à l’envers.
    medium: Les mots se lisent à l’horizontale, à la verticale et en diagonale, parfois à l’envers.
    hard: Les mots se lisent dans les huit directions.
    expert: Les mots se lisent dans les huit directions. Attention aux fausses pistes.
  arrows: Les flèches montrent les sens de lecture possibles.
  inside: Un mot peut se cacher dans un autre.
  message_label: Message caché
  message: Les premières lettres restantes, lues ligne par ligne, forment un message.
  tips: >-
    Le plus simple est de chercher, ligne par ligne, la première lettre d’un mot, puis la deuxième
    tout autour. Une lettre rare ou doublée se repère encore plus vite. Les mots peuvent se croiser.
    La grille omet les accents, les espaces et la ponctuation.
  technique:
    across_and_down: Lignes et colonnes
    diagonals: Diagonales
    backwards: À l’envers
    all_directions: Les huit directions
    near_misses: Fausses pistes
  way:
    right: vers la droite
    left: vers la gauche
    down: vers le bas
    up: vers le haut
    down_right: vers le bas à droite
    down_left: vers le bas à gauche
    up_right: vers le haut à droite
    up_left: vers le haut à gauche
  legend: Dans les mots mêlés, les lignes se comptent depuis le haut, et les colonnes depuis la gauche.
  runs: "« {word} » : {way}."
  in_row: "« {word} » part de la ligne {row}."
  start: "« {word} » : ligne {row}, colonne {column}."
