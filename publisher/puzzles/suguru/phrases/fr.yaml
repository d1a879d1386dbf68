suguru:
  name: Suguru
  task: Toutes les cases à remplir !
  title: Suguru
  rules: >-
    Les traits épais délimitent des zones. Chaque zone contient une fois chaque chiffre, de 1 à son
    nombre de cases. Une zone de trois cases contient donc 1, 2 et 3. Deux chiffres identiques ne se
    touchent jamais, même par un coin.
  brief: >-
    Chaque zone à bord épais contient les chiffres de 1 à son nombre de cases. Deux chiffres
    identiques ne se touchent jamais, même par un coin.
  tips: >-
    On commence par les plus petites zones et par celles qui sont presque pleines. On cherche ensuite
    où peut aller chaque chiffre qui manque à une zone. Tout chiffre écrit est exclu des cases qui
    l’entourent, et c’est souvent là que l’on continue. Les lignes et les colonnes ne comptent pas.
  pencil_marks: >-
    À partir d’ici, on prend des notes. Dans une case vide, on écrit en petit les chiffres de 1 à la
    taille de sa zone, sauf ceux qui sont déjà dans la zone ou dans une case qui la touche. On barre
    ceux que l’on exclut.
  promise:
    easy: Il y a toujours un chiffre qui n’a qu’une place, ou une case qui n’admet qu’un chiffre.
    medium: Il faut repérer une case qui touche toutes les places d’un chiffre.
    hard: Il faut trouver deux ou trois cases qui se partagent leurs chiffres.
    expert: Il faut quelque part supposer un chiffre, et le suivre jusqu’à une contradiction.
  technique:
    last_cell: Dernière case
    only_place: Seule place
    only_digit: Seul chiffre
    touching: Voisine commune
    pair: Paire
    hidden_pair: Paire cachée
    triple: Triplet
    hidden_triple: Triplet caché
    short_chain: Chaîne courte
  gist:
    last_cell: il ne manque qu’un chiffre à la zone
    only_place: un chiffre ne va nulle part ailleurs dans la zone
    only_digit: la zone et les cases voisines ne laissent qu’un chiffre
  lesson:
    last_cell: >-
      Quand une zone n’a plus qu’une case vide, on compte ses cases pour voir quel chiffre manque.
      Une zone d’une seule case contient toujours 1.
    only_place: >-
      On choisit un chiffre qui manque à une zone. Il ne peut aller dans aucune case qui touche le
      même chiffre, même par un coin. S’il ne reste qu’une case, on l’y écrit.
    only_digit: >-
      On choisit une case vide et on compte de 1 à la taille de sa zone. On écarte les chiffres déjà
      présents dans la zone et dans les cases qui la touchent. S’il n’en reste qu’un, on l’écrit.
    touching: >-
      On repère toutes les cases d’une zone où un chiffre peut encore aller. Si une case extérieure
      les touche toutes, elle touchera ce chiffre où qu’il aille, et ne peut donc pas le contenir.
    pair: >-
      Deux cases se touchent ou sont dans la même zone, et n’admettent plus que les deux mêmes
      chiffres. Chacune en prend un. Aucun des deux ne peut donc aller dans une case liée à l’une et
      à l’autre, par contact ou par la zone.
    hidden_pair: >-
      Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une zone, ils les occupent
      toutes les deux. On y élimine tous les autres chiffres.
    triple: >-
      Trois cases n’admettent plus que trois chiffres en tout, et chacune touche les autres ou
      partage leur zone. Elles prennent ces trois chiffres. On élimine chacun de toute autre case liée
      à toutes ses places dans le triplet, par contact ou par la zone.
    hidden_triple: >-
      Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une zone, ils les occupent
      toutes les trois. On y élimine tous les autres chiffres.
    short_chain: >-
      On suppose un chiffre dans une case qui en admet peu, et on suit jusqu’à trois chiffres qu’il
      impose. Si une case n’a alors plus de chiffre, ou un chiffre plus de place dans une zone, la
      supposition était fausse. Sinon, rien n’est prouvé, et on en essaie une autre.
  step:
    last_cell: "{cell} est la dernière case vide de sa zone, où il manque le {digit}."
    one_cell: "{cell} est une zone d’une seule case."
    only_place: Il faut un {digit} dans la zone de {cell}, et aucune de ses autres cases ne peut le recevoir.
    only_digit: Il faut en {cell} un chiffre de 1 à {size}, et tous sont exclus sauf le {digit}.
    touching: Une zone a forcément son {digits} en {cells}, et une case qui les touche toutes ne peut pas l’avoir aussi.
    pair: "{cells} doivent être différentes et n’admettent plus que {digits}. Elles prennent les deux."
    hidden_pair: Dans leur zone, {digits} ne vont qu’en {cells}, où il ne reste pas de place pour un autre chiffre.
    triple: "{cells} doivent être différentes et n’admettent plus que {digits}. Elles prennent les trois."
    hidden_triple: Dans leur zone, {digits} ne vont qu’en {cells}, où il ne reste pas de place pour un autre chiffre.
  fault:
    touch: "{cells} se touchent et valent toutes deux {digit}"
    twice: "{cells} valent toutes deux {digit}, dans la même zone"
    no_place: la zone de {cell} n’a plus de place pour le {digit}
