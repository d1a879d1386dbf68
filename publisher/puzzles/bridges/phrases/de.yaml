bridges:
  name: Brücken
  task: Alle Inseln verbinden!
  title: Brückenrätsel
  rules: >-
    Die Inseln werden durch gerade Brücken verbunden, waagerecht oder senkrecht. Die Zahl einer Insel
    gibt an, wie viele Brücken an ihr enden. Zwischen zwei Inseln liegen höchstens zwei Brücken, und
    keine Brücke kreuzt eine Insel oder eine andere Brücke. Am Ende hängen alle Inseln zusammen.
  brief: >-
    Alle Inseln waagerecht und senkrecht mit einfachen oder doppelten Brücken zu einem Netz
    verbinden, ohne Kreuzungen. Jede Zahl nennt die Brücken ihrer Insel.
  tips: >-
    Die Nachbarn einer Insel sind die nächsten Inseln in ihrer Zeile und Spalte, wenn keine andere
    Brücke den Weg kreuzt. Am besten mit hohen Zahlen beginnen und mit Inseln, die wenige Nachbarn
    haben. Fertige Inseln abhaken. Jede neue Brücke kann einen anderen Weg sperren, daher lohnt ein
    Blick auf ihre beiden Seiten.
  promise:
    easy: Es genügt, die Brücken jeder Insel abzuzählen.
    medium: Hier muss man Brücken zeichnen, bevor feststeht, ob sie einfach oder doppelt sind.
    hard: Hier muss man verhindern, dass Gruppen von Inseln abgeschnitten werden.
    expert: An einer Stelle muss man eine Brücke annehmen und ihr bis zum Widerspruch folgen.
  span: "{start}–{end}"
  has:
    none: "{spans} haben keine Brücke"
    none_one: "{spans} hat keine Brücke"
    not_double: "{spans} haben je höchstens eine Brücke"
    not_double_one: "{spans} hat höchstens eine Brücke"
    some: "{spans} haben je mindestens eine Brücke"
    some_one: "{spans} hat mindestens eine Brücke"
    one: "{spans} haben je eine Brücke"
    one_one: "{spans} hat eine Brücke"
    two: "{spans} haben je zwei Brücken"
    two_one: "{spans} hat zwei Brücken"
  suppose: Angenommen, {clause}.
  answer: "Brücken auf {span}: {number}."
  legend_shaded: Die Schattierung zeigt den Grund.
  legend_shades: Gezählt wird bei der dunkleren Insel. Eine hellere hat wenig oder keinen Platz mehr und begrenzt so die Anzahl.
  legend_ring: Gepunktet umrandet ist, was gerade gefunden wurde.
  legend_cross: Ein Kreuz heißt keine Brücke.
  legend_not_double: Eine kleine 1 hinter einem Kleiner-gleich-Zeichen heißt höchstens eine Brücke.
  legend_some: "Das Zeichen auf der neuen Brücke heißt mindestens eine: Eine zweite kann folgen."
  legend_trial: Gestrichelte Brücken und feine Zeichen würden aus der Annahme folgen.
  technique:
    one_partner: Einziger Nachbar
    just_enough: Gerade genug
    one_each_way: Eine je Richtung
    leftover: Rest
    lonely_pair: Einsames Paar
    closed_group: Geschlossene Gruppe
    only_exit: Einziger Ausgang
    reaching_out: Anschluss halten
  gist:
    one_partner: einer Insel bleibt nur ein Ziel für ihre Brücken
    just_enough: eine Insel braucht jede Brücke, für die Platz ist
  lesson:
    one_partner: >-
      Von einer Insel aus waagerecht und senkrecht schauen. Wege, die eine Brücke sperrt, zählen
      nicht, ebenso Nachbarn, die nichts mehr aufnehmen. Bleibt nur ein Nachbar, führen alle
      fehlenden Brücken zu ihm.
    just_enough: >-
      Zählen, für wie viele Brücken eine Insel Platz hat: bis zu zwei je Richtung, aber nicht mehr,
      als der Nachbar dort noch braucht. Fehlen ihr genau so viele, werden alle gezeichnet. Das gilt
      immer für eine 4 in der Ecke, eine 6 am Rand und eine 8.
    one_each_way: >-
      Eine 3 mit zwei Nachbarn, eine 5 mit drei und eine 7 mit vier brauchen alle möglichen Brücken
      bis auf eine. Kein Nachbar kann leer ausgehen, also führt zu jedem eine Brücke. Daneben Platz
      für eine zweite lassen.
    leftover: >-
      Einen Nachbarn einer Insel abdecken und zählen, wie viele Brücken die anderen noch aufnehmen
      können. Sind es zu wenige, führt mindestens eine Brücke zum abgedeckten Nachbarn.
    lonely_pair: >-
      Alle Inseln müssen zusammenhängen. Zwischen zwei Einsen liegt deshalb nie eine Brücke und
      zwischen zwei Zweien nie eine doppelte: Für die anderen Inseln bliebe keine übrig.
    closed_group: >-
      Die gezeichneten Brücken zeigen, welche Inseln schon eine Gruppe bilden. Würden neue Brücken
      zwischen zwei Inseln jede Insel ihrer Gruppe fertig machen, käme keine Brücke mehr hinaus.
      Ist die Gruppe nicht das ganze Rätsel, müssen es dort weniger sein.
    only_exit: >-
      Jeder Teil des Rätsels braucht eine Brücke zum Rest. Gesucht sind Inseln, ob schon verbunden
      oder nicht, die von Brücken und fertigen Inseln eingeschlossen sind. Führt nur noch ein Weg
      hinaus, hat er mindestens eine Brücke.
    reaching_out: >-
      Einen Nachbarn einer Insel abdecken und alle fehlenden Brücken auf die anderen verteilen. Geht
      das genau auf und entsteht eine fertige, abgeschnittene Gruppe, führt mindestens eine Brücke
      zum abgedeckten Nachbarn.
    trial: >-
      Hilft nichts anderes, nimmt man zwischen zwei Inseln eine Brücke an, oder eben keine, und
      verfolgt die Schritte dünn mit Bleistift. Kommt eine Insel zu kurz oder wird eine Gruppe
      abgeschnitten, gilt das Gegenteil. Zeigt sich nicht bald ein Widerspruch, ist nichts bewiesen.
  step:
    one_partner: "{island} braucht {count}, und nur ein Nachbar kann eine Brücke aufnehmen."
    one_partner_more: "{island} braucht noch {count}, und nur ein Nachbar kann eine neue Brücke aufnehmen."
    just_enough: "{island} braucht {count} und hat für genau so viele Platz."
    just_enough_more: "{island} braucht noch {count} und hat für genau so viele Platz."
    one_each_way: "{island} braucht {count} und hat Platz für {room}, zwei je Richtung. Kein Weg kann leer bleiben."
    one_each_way_more: "{island} braucht noch {count} und hat Platz für {room}, zwei je offenem Weg. Keiner davon kann leer bleiben."
    leftover: "{island} braucht {count} und hat Platz für {room}. Ein Weg mit Platz für zwei kann nicht leer bleiben."
    leftover_more: "{island} braucht noch {count} und hat Platz für {room}. Ein Weg mit Platz für zwei kann nicht leer bleiben."
    lonely_pair: "{islands} sind Zweien. Zwei Brücken zwischen ihnen würden beide vom Rest abschneiden."
    lonely_pair_one: "{islands} sind Einsen. Eine Brücke zwischen ihnen würde beide vom Rest abschneiden."
    closed_group: Zwei neue Brücken zwischen {islands} würden ihre ganze Gruppe fertig machen und vom Rest abschneiden.
    closed_group_one: Eine neue Brücke zwischen {islands} würde ihre ganze Gruppe fertig machen und vom Rest abschneiden.
    only_exit: Der Teil des Rätsels um {islands} hat nur noch einen Weg zu den anderen Inseln.
    reaching_out: Ohne Brücke zu {partner} bräuchte {islands} jede mögliche Brücke auf {spans}. So entstünde eine fertige, abgeschnittene Gruppe.
    example: So sieht ein gelöstes Rätsel aus. Alle Inseln sind verbunden, und an der {number} in {island} enden {number} Brücken.
  fault:
    short: "{island} kommt nicht auf die Zahl {number}"
    cut_off: "{islands} sind von den anderen Inseln abgeschnitten"
    cut_off_one: "{islands} ist von den anderen Inseln abgeschnitten"
    group_cut_off: die Gruppe um {islands} ist von den anderen Inseln abgeschnitten
  child:
    rules: >-
      Verbinde die Inseln mit geraden Brücken, waagerecht oder senkrecht. Jede Zahl sagt, wie viele Brücken
      an ihrer Insel enden. Zwischen zwei Inseln passen höchstens zwei. Keine Brücke darf über eine Insel oder
      eine andere Brücke führen. Am Ende führt ein Weg von jeder Insel zu jeder anderen.
