loop:
  name: Boucle
  task: Une seule boucle à tracer !
  title: Grilles de boucle
  rules: >-
    Relier des points voisins, à l’horizontale ou à la verticale, pour former une seule boucle fermée
    qui ne se croise ni ne se touche. Un chiffre indique combien des quatre côtés de sa case la boucle
    longe. Une case sans chiffre n’impose aucun nombre de traits, et la boucle ne passe pas forcément
    par tous les points.
  brief: Relier des points en une seule boucle qui ne se touche jamais. Un chiffre compte les traits qui l’entourent.
  tips: >-
    Mettre une petite croix entre deux points quand aucun trait ne peut y passer : les croix aident autant que les
    traits. Commencer par les 0 et par les 3 qui se touchent. Suivre ensuite chaque bout de ligne, car tout point
    a deux traits ou aucun.
  promise:
    easy: Il suffit de compter, de suivre la ligne et de repérer les paires de 3.
    medium: Il faudra examiner les coins d’un chiffre, ou éviter de fermer la boucle trop tôt.
    hard: Il faudra suivre une diagonale, ou chercher quelles cases sont dans la boucle.
    expert: Il faudra quelque part supposer un trait ou une croix, jusqu’à enfreindre une règle.
  legend: L2C3 (haut) est le côté supérieur de la case en ligne 2, colonne 3, et L2C3 (haut gauche) son coin.
  legend_cross: Une croix exclut un trait.
  legend_shaded: Les zones grisées montrent pourquoi.
  legend_inside: Les cases grisées sont à coup sûr dans la boucle.
  legend_walk: Les flèches montrent le trajet depuis l’extérieur de la grille.
  legend_ring: Un contour de points marque chaque nouveau trait et chaque nouvelle croix.
  legend_trial: Les tirets et les croix pâles découleraient de la supposition.
  place: "{cell} ({parts})"
  part: {top: haut, right: droite, bottom: bas, left: gauche, top_left: haut gauche, top_right: haut droit, bottom_right: bas droit, bottom_left: bas gauche}
  mark: {line: trait, cross: croix}
  answer: "{edge} : {mark}."
  suppose:
    line: Supposons un trait en {edge}.
    cross: Supposons une croix en {edge}.
  so:
    line: la boucle passe par {edges}
    cross: il n’y a pas de trait en {edges}
  finished: Il n’y a donc plus aucun trait à tracer.
  link:
    dot: à cause du point, {corner} a {counts}
    number: à cause du {number}, {corner} a {counts}
    rim: le point en {dot} doit avoir deux traits ou aucun
  lines:
    none: zéro trait
    single: exactement un trait
    both: deux traits
    not_both: au plus un trait
    even: deux traits ou aucun
    some: au moins un trait
    any: jusqu’à deux traits
  technique:
    zero: Zéro
    count: Compte
    dot: Deux par point
    threes: Deux 3
    closing: Fermeture précoce
    arrival: "Arrivée sur un chiffre"
    corner: Coin
    cornered_two: 2 en coin
    diagonal: Diagonale
    sides: Dedans et dehors
    next_door: Cases voisines
  gist:
    zero: un 0 n’a aucun trait autour de lui
    count: un chiffre a tous ses traits, ou a besoin de tous les côtés restants
    dot: tout point a deux traits ou aucun
    threes: des 3 qui se touchent ont des traits sur leurs côtés éloignés, et sur leur côté commun s’il y en a un
  lesson:
    zero: >-
      La boucle ne longe aucun côté d’un 0. Mettre une petite croix sur chacun de ses quatre côtés. Ces croix
      laissent moins de choix aux chiffres et aux points voisins.
    count: >-
      Quand un chiffre a tous ses traits, barrer ses autres côtés. Quand il lui reste juste autant de côtés
      qu’il lui en faut, les tracer tous. Un 3 avec une croix a donc des traits sur ses trois autres côtés.
    dot: >-
      Tout point a deux traits ou aucun. Une ligne qui ne peut continuer que dans une direction doit
      donc la prendre. Un point qui a deux traits reçoit des croix sur ses autres issues. Un point sans
      trait et avec une seule issue est une impasse : mettre une croix sur cette issue.
    threes: >-
      Deux 3 côte à côte ont un trait entre eux et un sur chaque côté éloigné, comme les barreaux d’une
      échelle. Le trait du milieu ne peut pas continuer tout droit : mettre une croix juste après chacun
      de ses bouts. (Il ne manque que si la boucle entière entoure juste cette paire.) Deux 3 qui se
      touchent par un coin ont chacun des traits sur les deux côtés les plus éloignés de l’autre.
    closing: >-
      Suivre une ligne jusqu’à son autre bout. Si les deux bouts sont voisins, les relier fermerait une
      boucle. Si cette boucle laissait une autre ligne à l’écart, ou si un chiffre restait encore
      inachevé, c’est trop tôt : mettre une croix entre les deux bouts.
    arrival: >-
      Chercher une ligne qui arrive au coin d’un 3 sans être un de ses côtés. Elle ne peut suivre qu’un
      des deux côtés de ce coin, et le 3 ne peut se passer que d’un seul côté. Les deux côtés éloignés
      sont donc des traits, et la ligne doit longer le 3. Cela vaut pour un 2 si un de ses côtés
      éloignés a une croix : l’autre côté éloigné est alors un trait.
    corner: >-
      Un coin d’une case, ce sont les deux côtés qui se rejoignent en un point. Deux coins opposés
      réunissent les quatre côtés, et leurs traits totalisent donc le chiffre de la case. Si les autres
      issues du point sont fermées, le coin a ses deux traits ou aucun. Un 3 prend alors les deux, et un
      1 aucun.
    cornered_two: >-
      Chercher un 2 dont un point n’a d’autres issues que les côtés de ce 2, comme dans un coin de la
      grille. Le 2 prend ces deux côtés, ou les deux autres. Dans les deux cas, un seul de ses traits
      aboutit à chacun des deux points situés à l’autre bout de ces côtés, et la boucle doit y quitter
      la case.
    diagonal: >-
      Ce que l’on sait d’un coin se transmet le long d’une diagonale. À travers une case, deux coins
      totalisent son chiffre. À travers un point, ils totalisent 0 ou 2. Un seul trait au coin d’un 2 en
      donne donc un seul au coin opposé, et un au coin le plus proche de la case suivante. Poursuivre
      jusqu’à décider d’un côté.
    sides: >-
      Chaque case est dans la boucle ou en dehors. Partir de l’extérieur de la grille et avancer :
      franchir un trait fait entrer dans la boucle ou en sortir, franchir une croix ne change rien.
      Griser légèrement l’intérieur. Il y a un trait entre une case du dedans et une du dehors, et aucun
      entre deux cases du dedans ou deux du dehors.
    next_door: >-
      Chercher quelles voisines d’un chiffre sont dans la boucle. Vers deux voisines du dedans, ou deux
      du dehors, il a deux traits ou deux croix. Vers une du dedans et une du dehors, il a un trait et
      une croix. Comparer avec ce qui manque encore au chiffre. Tout ce qui entoure la grille est
      dehors.
    trial: >-
      Quand rien d’autre ne marche, supposer un trait ou une croix près d’un bout de ligne. Suivre les étapes plus
      faciles, légèrement au crayon. Si une règle est enfreinte, ce choix était faux : gommer les étapes et noter le
      contraire. Si aucune règle n’est vite enfreinte, rien n’est prouvé : essayer ailleurs.
  step:
    example: Voici une grille terminée. La boucle longe {number} côtés du {number} en {place}.
    zero: "{cell} est un 0."
    closed: La boucle est fermée, et chaque chiffre a ses traits.
    enough: Le {number} en {place} a tous ses traits.
    needs_all: Le {number} en {place} a besoin de tous les côtés restants.
    one_way: La ligne qui s’arrête en {place} n’a qu’une issue.
    no_branch: Le point en {place} a ses deux traits.
    dead_end: Le point en {place} est une impasse.
    threes: "{cells} sont des 3 côte à côte."
    slanting_threes: "{cells} sont des 3 qui se touchent par un coin."
    closing: Un trait en {edge} fermerait la boucle trop tôt.
    arrival: "La ligne qui s’arrête en {dot} ne peut y prendre qu’un côté du {number}, qui a besoin de tous les autres."
    corner: "Comptons les traits aux coins : {links}."
    cornered_two: Les deux traits du 2 en {cell} doivent former un coin. Dans les deux cas, la boucle quitte la case en {dots}.
    both_inside: "{inside} sont toutes deux dans la boucle."
    both_outside: "{outside} sont toutes deux hors de la boucle."
    in_and_out: "{inside} est dans la boucle, et {outside} en dehors."
    inside_at_rim: "{inside} est dans la boucle, et au bord de la grille."
    outside_at_rim: "{outside} est hors de la boucle, et au bord de la grille."
    alike_drawn: Les cases au-delà de {edges} sont toutes deux dedans ou toutes deux dehors, et {cell} ne peut pas recevoir deux croix de plus.
    alike_crossed: Les cases au-delà de {edges} sont toutes deux dedans ou toutes deux dehors, et {cell} ne peut pas recevoir deux traits de plus.
    unlike_drawn: Au-delà de {edges}, une case est dedans et l’autre dehors. La dernière croix de {cell} est donc là.
    unlike_crossed: Au-delà de {edges}, une case est dedans et l’autre dehors. Le dernier trait de {cell} est donc là.
  fault:
    stops: une ligne s’arrête en {place}
    branches: la boucle bifurque en {place}
    too_few: le {number} en {place} ne peut pas avoir tous ses traits
    too_many: le {number} en {place} a trop de traits
    closes: la boucle qui passe par {place} se ferme trop tôt
    no_loop: il ne reste pas de place pour une boucle
