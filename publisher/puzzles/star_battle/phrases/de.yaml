star_battle:
  name: Sternenschlacht
  task: Wohin gehören die Sterne?
  name_more: "{count}-Sterne-Schlacht"
  name_two: Doppel-Sternenschlacht
  title: Sternenschlacht
  rules: 'In jede Zeile, jede Spalte und jedes dick umrandete Gebiet genau {stars} eintragen. Sterne berühren
    sich nie, auch nicht über Eck.'
  brief: '{stars} je Zeile, Spalte und Gebiet. Sterne berühren sich nie, auch nicht über Eck.'
  tips: >-
    Den Anfang machen die kleinsten Gebiete. Jedes Feld, das leer bleiben muss, bekommt einen Punkt.
    Ein Feld ohne Stern und Punkt heißt offen. Eine Reihe ist eine Zeile oder Spalte.
  stars: '{count} Sterne'
  stars_one: 1 Stern
  areas: die Gebiete von {cells}
  areas_one: das Gebiet von {cells}
  rows: Zeile {first}–{last}
  columns: Spalte {first}–{last}
  suppose: Angenommen, {cell} ist ein Stern.
  answer: '{cell} ist ein Stern.'
  so_stars: Also sind {cells} Sterne.
  so_stars_one: Also ist {cells} ein Stern.
  so_empty: Also bleiben {cells} leer.
  so_empty_one: Also bleibt {cells} leer.
  legend_ring: Ein Punkt markiert ein leeres Feld, ein Kreis das gerade Gefundene.
  legend_trial: Die kleineren Zeichen würden aus der Annahme folgen.
  promise:
    easy: Immer hilft ein kleines Gebiet oder eine fast volle Reihe.
    medium: Gefragt sind auch größere Gebiete und ihr Vergleich mit ein oder zwei Reihen.
    hard: Mehrere Reihen und Gebiete sind zusammen zu betrachten.
    expert: Irgendwo muss ein Stern angenommen und bis zum Widerspruch verfolgt werden.
  technique:
    touching: Nachbarn
    full: Vollzählig
    last_places: Letzte Plätze
    confined: Gebiet in einer Reihe
    needed_cell: Nötiges Feld
    crowding: Kein Platz
    blocks: Blöcke
    shut_out: Ausgesperrt
    counting: Zählen
    wide_counting: Weites Zählen
    two_lines: Zwei Reihen
    shares: Anteile
    leftovers: Reste
  gist:
    touching: Felder neben einem Stern bleiben leer
    full: eine Reihe oder ein Gebiet hat alle Sterne
    last_places: es bleiben gerade genug Felder
    confined: ein Gebiet liefert alle Sterne einer Reihe
    needed_cell: ohne dieses Feld passen die Sterne nicht
    crowding: ein Stern hier nähme einer Reihe oder einem Gebiet den Platz
  lesson:
    touching: Sterne berühren sich nie. Jedes Feld rings um einen Stern bekommt also einen Punkt.
    full: Hat eine Zeile, eine Spalte oder ein Gebiet alle Sterne, bleiben die übrigen Felder leer.
    full_single: >-
      Hat eine Zeile, eine Spalte oder ein Gebiet schon einen Stern, bleiben die übrigen Felder
      leer.
    last_places: Sind in einer Reihe oder einem Gebiet nur so viele Felder offen, wie Sterne fehlen,
      ist jedes ein Stern.
    last_places_single: >-
      Hat eine Reihe oder ein Gebiet noch keinen Stern und nur ein offenes Feld, steht der Stern in
      diesem Feld.
    confined: Liegen alle offenen Felder eines Gebiets in einer Reihe und fehlen beiden gleich viele
      Sterne, bleibt der Rest der Reihe leer.
    confined_single: >-
      Liegen alle offenen Felder eines Gebiets in einer Reihe, ist sein Stern auch der Stern dieser
      Reihe. Der Rest der Reihe bleibt leer.
    needed_cell: Man deckt ein offenes Feld eines kleinen Gebiets oder einer Reihe ab. Passen die
      Sterne dann nicht mehr hinein, ist es ein Stern.
    crowding: >-
      Man denkt sich einen Stern in oder neben ein kleines Gebiet oder eine fast volle Reihe. Er
      sperrt alle Nachbarfelder. Bleibt dem Gebiet oder der Reihe dann zu wenig Platz, ist das
      geprüfte Feld leer.
    crowding_single: >-
      Hat ein Gebiet oder eine Reihe nur wenige offene Felder, ist eines davon der Stern. Ein Feld,
      das sie alle berührt, bleibt also leer.
    blocks: Ein Block aus 2×2 Feldern fasst höchstens einen Stern. Decken so viele Blöcke, wie Sterne
      fehlen, die offenen Felder einer Reihe oder eines Gebiets ab, hat jeder einen. Was alle offenen
      Felder eines Blocks berührt, bleibt leer. Ein einzelnes Feld ist ein Stern.
    shut_out: Man prüft jeden Platz für den letzten Stern einer Reihe oder eines Gebiets. Ein Feld
      bleibt leer, wenn jeder Platz es berührt oder seine Zeile, Spalte oder sein Gebiet füllt.
    shut_out_single: >-
      Man setzt den Stern eines Gebiets oder einer Reihe probeweise auf jedes offene Feld. Er sperrt
      jeweils seine Nachbarn, seine Zeile, seine Spalte und sein Gebiet. Ein Feld, das jedes Mal
      gesperrt ist, bleibt leer.
    counting: Man vergleicht ein oder zwei Reihen mit Gebieten, denen gleich viele Sterne fehlen.
      Liegen die Gebiete darin, bleibt der Rest der Reihen leer. Decken sie die Reihen ab, bleibt
      der Rest der Gebiete leer.
    counting_single: >-
      Liegen alle offenen Felder zweier Gebiete in zwei Zeilen, stellen diese Gebiete beide Sterne.
      Der Rest der zwei Zeilen bleibt leer. Umgekehrt: Liegen alle offenen Felder zweier Zeilen in
      zwei Gebieten, bleibt der Rest der Gebiete leer. Das gilt auch für Spalten und für eine Reihe
      und ein Gebiet.
    wide_counting: Man zählt über drei oder mehr benachbarte Reihen. Liegen Gebiete, denen gleich
      viele Sterne fehlen, darin oder decken sie ab, bleiben die übrigen Felder leer.
    wide_counting_single: >-
      Zählen geht auch mit drei oder mehr benachbarten Reihen. Liegen alle offenen Felder dreier
      Gebiete in drei Reihen, bleibt der Rest dieser Reihen leer. Liegen alle offenen Felder dreier
      Reihen in drei Gebieten, bleibt der Rest dieser Gebiete leer.
    two_lines: Man deckt die offenen Felder zweier benachbarter Reihen mit 2×2-Blöcken ab. Sind es
      nur so viele, wie Sterne fehlen, hat jeder einen.
    shares: Ein Gebiet mit zu wenig Platz außerhalb von ein oder zwei Reihen muss Sterne hineinsetzen.
      Decken solche Anteile den Bedarf der Reihen, setzen andere Gebiete dort keinen.
    leftovers: Man zählt Reihen gegen Gebiete und zieht ab. Enthalten die übrigen Felder ein oder
      zwei Sterne, gelten sie als eigenes kleines Gebiet.
  step:
    touching: Kein Stern darf den in {cells} berühren.
    full: '{unit} braucht keinen Stern mehr.'
    full_single: "{unit} hat schon einen Stern."
    last_places: '{unit} hat gerade noch genug offene Felder.'
    last_places_single: "{unit} hat nur noch ein offenes Feld für den Stern."
    one_cell: '{cells} ist ein Gebiet aus nur einem Feld.'
    confined: '{unit} hat offene Felder nur in {line} und deckt dort den ganzen Bedarf.'
    confined_single: "{unit} hat offene Felder nur in {line} und stellt also deren Stern."
    needed_cell: '{unit} hat ohne bestimmte Felder zu wenig Platz.'
    crowding: '{unit} braucht Platz in {cells}. Ein zu naher Stern nähme ihn weg.'
    crowding_single: >-
      {unit} braucht einen Stern in {places}. Ein Stern in {targets} würde all diese Felder
      berühren.
    shut_out: >-
      {unit} braucht einen Stern in {places}. Ein Stern in {targets} würde ihn in jedem Fall
      berühren oder wäre in einer Reihe oder einem Gebiet zu viel.
    inside: >-
      Für {regions} gibt es offene Felder nur in {lines}. Beiden fehlt dasselbe: {stars}. Für den
      Rest von {lines} bleibt kein Stern.
    cover: >-
      Alle offenen Felder in {lines} fallen in {regions}. Beiden fehlt dasselbe: {stars}. Außerhalb
      von {lines} bleibt für {regions} kein Stern.
    two_lines: In {lines} passen die fehlenden Sterne so knapp, dass sie bestimmte Felder immer berühren.
    two_lines_star: In {lines} passen die fehlenden Sterne nur mit bestimmten Feldern.
    shares: Aus Platzmangel gehen alle in {lines} fehlenden Sterne an {regions}.
    left: Zählt man {lines} gegen {regions}, entfallen auf {cells} genau {count} der Sterne.
    example: >-
      So sieht ein gelöstes Rätsel aus. Wie jede Reihe und jedes Gebiet enthält {unit} genau
      {stars}. Keine zwei Sterne berühren sich.
  fault:
    touch: die Sterne in {cells} berühren sich
    too_many: '{unit} hat zu viele Sterne'
    no_room: '{unit} hat zu wenig Platz für Sterne'
  child:
    rules: >-
      In jeder Zeile, jeder Spalte und jeder dick umrandeten Form ist Platz für genau {stars}.
      Sterne dürfen sich nicht berühren, auch nicht an einer Ecke.
