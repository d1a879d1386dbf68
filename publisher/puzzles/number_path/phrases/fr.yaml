number_path:
  name: Chemin de nombres
  task: Où passe le chemin des nombres ?
  title: Chemins de nombres
  rules: >-
    Il faut écrire un nombre dans chaque case vide pour former un chemin de 1 au dernier nombre. Chaque
    nombre sert une fois et touche le suivant par un côté ou un coin. Des cercles marquent les extrémités.
  brief: >-
    Remplir toutes les cases avec les nombres à partir de 1, une fois chacun. Chacun touche le
    suivant par un côté ou un coin.
  tips: >-
    Rien n’oblige à commencer par 1. On cherche deux nombres entre lesquels il n’en manque qu’un, et
    les nombres qui n’ont qu’une case vide à côté d’eux. On compte aussi à rebours. Toutes les cases
    servent, même dans les coins et sur les bords. Le chemin peut se croiser là où quatre cases se rejoignent.
  legend_ring: Un cercle en pointillé marque ce qui vient d’être trouvé.
  promise:
    easy: Les trous simples et les nombres à une seule issue suffisent.
    medium: Il faut compter des pas, ou chercher quel nombre peut occuper une case.
    hard: Il faut comparer les trajets qui pourraient relier deux nombres.
    expert: Il faut quelque part supposer la case d’un nombre, et poursuivre jusqu’à ce que le chemin se rompe.
  technique:
    single_gap: Trou simple
    one_way: Seule issue
    reach: Portée
    dead_end: Impasse
    lone_cell: Case isolée
    bottleneck: Passage obligé
    pocket: Recoin
    detour: Détour
    routes: Liste des trajets
  gist:
    single_gap: seule cette case touche deux nombres entre lesquels il en manque un
    one_way: un nombre n’a pas d’autre case vide où continuer
  lesson:
    single_gap: >-
      On cherche deux nombres entre lesquels il n’en manque qu’un, comme 7 et 9. Le nombre manquant
      doit toucher les deux. Si une seule case vide le permet, il va là.
    one_way: >-
      On cherche un nombre auquel il manque encore le précédent ou le suivant. S’il ne touche qu’une
      case vide, le nombre manquant va là.
    reach: >-
      Entre 10 et 14, le 11 est à un pas du 10 et à trois du 14. On compte ces pas par les cases vides,
      depuis les deux bouts d’un trou. Si une seule case convient aux deux, le nombre va là. Les trous
      dont les bouts sont éloignés s’y prêtent le mieux.
    dead_end: >-
      Le chemin doit entrer dans une case et en sortir. Si elle n’a qu’une voisine vide, ou aucune,
      son nombre précède ou suit un nombre déjà placé à côté. On regarde lesquels manquent encore.
      Si un seul convient, on l’écrit.
    lone_cell: >-
      Toutes les cases servent. On en choisit une à l’écart, et on compte les pas depuis les trous
      voisins. Si un seul nombre peut l’atteindre tout en reliant les deux bouts de son trou, il va là.
    bottleneck: >-
      On suit tous les trajets d’un trou. S’ils passent tous par une même case, ce trou en a besoin,
      même si l’on ignore encore pour quel nombre. Les autres trous doivent la contourner.
    pocket: >-
      Une case qui a au plus une voisine vide doit se relier à un nombre déjà placé à côté. Même si
      plusieurs nombres conviennent, tous les autres sont exclus. On revoit alors les trous qui
      auraient pu passer par elle.
    detour: >-
      On cherche les cases qu’un seul trou peut atteindre. Son trajet doit passer par toutes, sinon
      elles resteraient vides, et ne peut prendre deux fois la même. Si tous ces trajets mettent un
      nombre dans la même case, on l’écrit.
    routes: >-
      On dresse la liste des trajets d’un trou, et on raye ceux qui oublient une case qu’aucun autre
      trou n’atteint. Un nombre ne peut aller que là où le met un trajet restant, et une case qu’ils
      prennent tous est fermée aux autres trous.
  step:
    single_gap: Une seule case vide touche à la fois {low} et {high}.
    one_way: Le {end} doit toucher le {number}, et n’a qu’une case vide à côté de lui.
    reach: En comptant les pas par les cases vides depuis {ends}, il ne reste qu’une place pour le {number}.
    dead_end: "{cell} n’a qu’une voisine vide. Son nombre doit donc précéder ou suivre un nombre déjà placé à côté. Parmi ceux-là, seul le {number} y convient."
    dead_end_shut: "{cell} n’a aucune voisine vide. Son nombre doit donc précéder ou suivre un nombre déjà placé à côté. Parmi ceux-là, seul le {number} y convient."
    path_end: "{cell} n’a qu’une voisine vide. Son nombre doit donc être une extrémité, ou précéder ou suivre un nombre déjà placé à côté. Parmi ceux-là, seul le {number} y convient."
    path_end_shut: "{cell} n’a aucune voisine vide. Son nombre doit donc être une extrémité, ou précéder ou suivre un nombre déjà placé à côté. Parmi ceux-là, seul le {number} y convient."
    lone_cell: Seul le {number} peut atteindre {cell}.
    bottleneck: Tous les trajets des nombres de {first} à {last} passent par {cells}.
    pocket: "{cell} n’a qu’une voisine vide, et ne peut donc recevoir que {numbers}."
    pocket_shut: "{cell} n’a aucune voisine vide, et ne peut donc recevoir que {numbers}."
    detour: Seuls les nombres de {first} à {last} peuvent atteindre {cells}. Les trajets qui le font mettent tous un nombre dans la même case.
    only_route: Les trajets des nombres de {first} à {last} qui ne prennent aucune case deux fois mettent tous un nombre dans la même case.
    routes: Parmi les trajets des nombres de {first} à {last}, on garde ceux qui ne laissent aucune case hors de portée.
  fault:
    twice: "{cells} valent toutes deux {number}"
    apart: le {number} ne touche pas le {next}
    no_cell: il ne reste aucune case pour le {first}
    no_route: il ne reste aucun trajet pour les nombres de {first} à {last}
    stranded: le chemin ne peut pas passer par {cell}
