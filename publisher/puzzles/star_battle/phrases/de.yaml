star_battle:
  name: Sternenschlacht
  title: Sternenschlacht
  rules: 'Jede Zeile, jede Spalte und jedes dick umrandete Gebiet enthält: {stars}. Sterne berühren
    sich nie, auch nicht über Eck.'
  brief: '{stars} je Zeile, Spalte und Gebiet. Sterne berühren sich nie, auch nicht über Eck.'
  tips: Den Anfang machen die kleinsten Gebiete. Jedes Feld, das leer bleiben muss, bekommt einen
    Punkt.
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
    hard: Sterne sind über mehrere Reihen und Gebiete zu zählen.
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
    last_places: Sind in einer Reihe oder einem Gebiet nur so viele Felder offen, wie Sterne fehlen,
      ist jedes ein Stern.
    confined: Liegen alle offenen Felder eines Gebiets in einer Reihe und fehlen beiden gleich viele
      Sterne, bleibt der Rest der Reihe leer.
    needed_cell: Man deckt ein offenes Feld eines kleinen Gebiets oder einer Reihe ab. Passen die
      Sterne dann nicht mehr hinein, ist es ein Stern.
    crowding: Man denkt sich einen Stern in oder neben ein kleines Gebiet oder eine fast volle Reihe.
      Berührt er so viele Felder, dass deren Sterne nicht mehr passen, bleibt sein Feld leer.
    blocks: Ein Block aus 2×2 Feldern fasst höchstens einen Stern. Decken so viele Blöcke, wie Sterne
      fehlen, die offenen Felder einer Reihe oder eines Gebiets ab, hat jeder einen. Was alle offenen
      Felder eines Blocks berührt, bleibt leer. Ein einzelnes Feld ist ein Stern.
    shut_out: Man prüft jeden Platz für den letzten Stern einer Reihe oder eines Gebiets. Ein Feld
      bleibt leer, wenn jeder Platz es berührt oder seine Zeile, Spalte oder sein Gebiet füllt.
    counting: Man vergleicht ein oder zwei Reihen mit Gebieten, denen gleich viele Sterne fehlen.
      Liegen die Gebiete darin, bleibt der Rest der Reihen leer. Decken sie die Reihen ab, bleibt
      der Rest der Gebiete leer.
    wide_counting: Man zählt über drei oder mehr benachbarte Reihen. Liegen Gebiete, denen gleich
      viele Sterne fehlen, darin oder decken sie ab, bleiben die übrigen Felder leer.
    two_lines: Man deckt die offenen Felder zweier benachbarter Reihen mit 2×2-Blöcken ab. Sind es
      nur so viele, wie Sterne fehlen, hat jeder einen.
    shares: Ein Gebiet mit zu wenig Platz außerhalb von ein oder zwei Reihen muss Sterne hineinsetzen.
      Decken solche Anteile den Bedarf der Reihen, setzen andere Gebiete dort keinen.
    leftovers: Man zählt Reihen gegen Gebiete und zieht ab. Enthalten die übrigen Felder ein oder
      zwei Sterne, gelten sie als eigenes kleines Gebiet.
  step:
    touching: Kein Stern darf den in {cells} berühren.
    full: '{unit} braucht keinen Stern mehr.'
    last_places: '{unit} hat gerade noch genug offene Felder.'
    one_cell: '{cells} ist ein Gebiet aus nur einem Feld.'
    confined: '{unit} hat offene Felder nur in {line} und deckt dort den ganzen Bedarf.'
    needed_cell: '{unit} hat ohne bestimmte Felder zu wenig Platz.'
    crowding: '{unit} braucht Platz in {cells}. Ein zu naher Stern nähme ihn weg.'
    shut_out: '{unit} hat den letzten Stern in einem der Felder {cells}. Manche Felder scheiden in
      jedem Fall aus.'
    inside: 'Ganz in {lines}, mit allen dort fehlenden Sternen: {regions}.'
    cover: 'Was in {lines} fehlt, liefern allein und mit allen übrigen Sternen: {regions}.'
    two_lines: In {lines} passen die fehlenden Sterne so knapp, dass sie bestimmte Felder immer berühren.
    two_lines_star: In {lines} passen die fehlenden Sterne nur mit bestimmten Feldern.
    shares: Aus Platzmangel gehen alle in {lines} fehlenden Sterne an {regions}.
    left: Zählt man {lines} gegen {regions}, entfallen auf {cells} genau {count} der Sterne.
  fault:
    touch: die Sterne in {cells} berühren sich
    too_many: '{unit} hat zu viele Sterne'
    no_room: '{unit} hat zu wenig Platz für Sterne'
