bridges:
  name: Ponts
  task: Toutes les îles à relier !
  title: Ponts
  rules: >-
    Relier les îles par des ponts droits, horizontaux ou verticaux. Le nombre d’une île indique
    combien de ponts y aboutissent. Deux îles partagent au plus deux ponts, et un pont ne traverse
    jamais une île ni un autre pont. À la fin, on peut aller de toute île à toute autre.
  brief: >-
    Relier toutes les îles en un seul réseau par des ponts simples ou doubles, horizontaux ou
    verticaux, sans croisement. Chaque nombre compte les ponts de son île.
  tips: >-
    Les voisines d’une île sont les plus proches sur sa ligne et sa colonne, si aucun autre pont ne
    coupe le passage. Commencer par les grands nombres et par les îles qui ont peu de voisines. Cocher
    chaque île qui a tous ses ponts. Un nouveau pont peut barrer un autre passage, donc regarder de ses
    deux côtés.
  promise:
    easy: Il suffit de compter les ponts de chaque île.
    medium: Il faudra tracer un pont avant de savoir s’il est simple ou double.
    hard: Il faudra éviter qu’un groupe d’îles se retrouve isolé.
    expert: Il faudra supposer un pont, et le suivre jusqu’à enfreindre une règle.
  span: "{start}–{end}"
  has:
    none: "{spans} n’ont aucun pont"
    none_one: "{spans} n’a aucun pont"
    not_double: "{spans} ont chacun au plus un pont"
    not_double_one: "{spans} a au plus un pont"
    some: "{spans} ont chacun au moins un pont"
    some_one: "{spans} a au moins un pont"
    one: "{spans} ont chacun un pont"
    one_one: "{spans} a un pont"
    two: "{spans} ont chacun deux ponts"
    two_one: "{spans} a deux ponts"
  suppose: "Hypothèse : {clause}."
  answer: "Ponts sur {span} : {number}."
  legend_shaded: Le grisé montre pourquoi.
  legend_shades: Le compte porte sur l’île la plus foncée. Une île plus claire a peu ou plus de place, ce qui limite le compte.
  legend_ring: Un contour de points marque ce qui vient d’être trouvé.
  legend_cross: Une croix signifie aucun pont.
  legend_not_double: Un petit 1 après le signe inférieur ou égal signifie au plus un pont.
  legend_some: "La marque sur le nouveau pont signifie au moins un : un second peut suivre."
  legend_trial: Les ponts en pointillé et les marques fines découleraient de l’hypothèse.
  technique:
    one_partner: Voisine unique
    just_enough: Compte juste
    one_each_way: Un de chaque côté
    leftover: Le reste
    lonely_pair: Paire isolée
    closed_group: Groupe fermé
    only_exit: Sortie unique
    reaching_out: Main tendue
  gist:
    one_partner: une île n’a plus qu’une destination pour ses ponts
    just_enough: une île a besoin de tous les ponts possibles
  lesson:
    one_partner: >-
      Regarder depuis une île, à l’horizontale et à la verticale. Écarter les passages barrés par un
      pont et les voisines qui n’acceptent plus rien. S’il ne reste qu’une voisine, tous les ponts
      manquants y mènent.
    just_enough: >-
      Compter les ponts possibles d’une île, jusqu’à deux par côté, mais pas plus qu’il n’en manque
      à la voisine. S’il lui en faut juste autant, les tracer tous. C’est toujours le cas d’un 4 dans
      un coin, d’un 6 sur un bord et d’un 8.
    one_each_way: >-
      Un 3 à deux voisines, un 5 à trois et un 7 à quatre ont besoin de tous les ponts possibles sauf
      un. Aucune voisine ne peut être oubliée, donc tracer un pont vers chacune. Laisser à côté la
      place d’un second.
    leftover: >-
      Cacher une voisine d’une île, et compter les ponts que les autres peuvent encore recevoir. Si
      cela ne suffit pas, au moins un pont mène à la voisine cachée.
    lonely_pair: >-
      Toutes les îles doivent être reliées. Deux 1 ne partagent donc jamais un pont, et deux 2 jamais
      deux ponts, car il ne leur en resterait aucun pour les autres îles.
    closed_group: >-
      Suivre les ponts tracés pour voir quelles îles forment déjà un groupe. Si de nouveaux ponts
      entre deux îles achevaient toutes celles de leur groupe, aucun pont ne pourrait en sortir. À
      moins que ce groupe soit toute la grille, il en faut moins.
    only_exit: >-
      Chaque partie de la grille a besoin d’un pont vers le reste. Chercher des îles, déjà reliées
      ou non, cernées par des ponts et des îles achevées. S’il ne reste qu’un passage pour en sortir,
      il porte au moins un pont.
    reaching_out: >-
      Cacher une voisine d’une île, et donner aux autres tous les ponts manquants. Si le compte est
      juste et laisse un groupe achevé et isolé, au moins un pont mène à la voisine cachée.
    trial: >-
      Quand rien d’autre ne marche, supposer un pont entre deux îles, ou son absence. Suivre les
      étapes au crayon, sans appuyer. Si une île manque de ponts ou qu’un groupe est isolé, c’est le
      contraire qui est vrai. Si aucune règle n’est vite enfreinte, rien n’est prouvé.
  step:
    one_partner: "{island} en demande {count}, et une seule voisine peut recevoir un pont."
    one_partner_more: "{island} en demande encore {count}, et une seule voisine peut recevoir un nouveau pont."
    just_enough: "{island} en demande {count}, et n’a de place que pour ce nombre."
    just_enough_more: "{island} en demande encore {count}, et n’a de place que pour ce nombre."
    one_each_way: "{island} en demande {count} pour {room} places, deux par côté. Aucun passage ne peut rester vide."
    one_each_way_more: "{island} en demande encore {count} pour {room} places, deux par passage libre. Aucun ne peut rester vide."
    leftover: "{island} en demande {count} pour {room} places. Un passage à deux places ne peut pas rester vide."
    leftover_more: "{island} en demande encore {count} pour {room} places. Un passage à deux places ne peut pas rester vide."
    lonely_pair: "{islands} sont des 2. Deux ponts entre ces îles les couperaient des autres."
    lonely_pair_one: "{islands} sont des 1. Un pont entre ces îles les couperait des autres."
    closed_group: Deux nouveaux ponts entre {islands} achèveraient tout leur groupe et le couperaient du reste.
    closed_group_one: Un nouveau pont entre {islands} achèverait tout leur groupe et le couperait du reste.
    only_exit: La partie de la grille autour de {islands} n’a plus qu’un passage vers les autres îles.
    reaching_out: Sans pont vers {partner}, {islands} prendrait tous les ponts possibles sur {spans}. Cela achèverait un groupe coupé du reste.
    example: Voici une grille terminée. Toutes les îles sont reliées, et {number} ponts aboutissent au {number} en {island}.
  fault:
    short: "{island} ne peut pas atteindre son total de {number}"
    cut_off: "{islands} sont coupées des autres îles"
    cut_off_one: "{islands} est coupée des autres îles"
    group_cut_off: le groupe de {islands} est coupé des autres îles
