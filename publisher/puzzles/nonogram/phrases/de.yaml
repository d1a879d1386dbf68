nonogram:
  name: Nonogramm
  title: Nonogramme
  rules: >-
    Felder ausmalen, bis ein verstecktes Bild erscheint. Die Zahlen neben einer Zeile oder über einer
    Spalte nennen der Reihe nach die Längen ihrer ausgemalten Blöcke. Zwischen zwei Blöcken bleibt
    mindestens ein Feld leer. Schon ausgemalte oder angekreuzte Felder sind eine Starthilfe.
  brief: Felder ausmalen, bis ein Bild erscheint. Die Zahlen nennen der Reihe nach die Blöcke jeder Linie, mit Lücken dazwischen.
  tips: >-
    Mit den größten Zahlen beginnen: Ein langer Block bedeckt die Mitte seiner Linie, wo er auch
    liegt. Jedes Feld, das leer bleiben muss, mit einem kleinen Kreuz markieren, denn das hilft
    genauso. Nach jedem neuen Eintrag die kreuzende Linie prüfen. Nie nach dem Bild raten.
  promise:
    easy: Überlappungen, Ränder und fertige Linien genügen.
    medium: Hier zählt, wie weit ein Block reicht und welche Lücken zu klein sind.
    hard: An einer Stelle sind alle Lagen der Blöcke einer Linie abzuwägen.
    expert: An einer Stelle hilft nur eine Annahme, die zu einem Widerspruch führt.
  span: "{first} bis {last}"
  are_shaded: "{cells} sind ausgemalt"
  are_shaded_one: "{cells} ist ausgemalt"
  are_blank: "{cells} sind leer"
  are_blank_one: "{cells} ist leer"
  answer_shaded: "{cell} ist ausgemalt."
  answer_blank: "{cell} ist leer."
  suppose_shaded: Angenommen, {cell} ist ausgemalt.
  suppose_blank: Angenommen, {cell} ist leer.
  legend_shaded: Der helle Streifen zeigt die betrachtete Linie. Ein Kreuz markiert ein leeres Feld.
  legend_shades: Der helle Streifen zeigt die betrachtete Linie. Ein Kreuz markiert ein leeres Feld.
  legend_ring: Ein Kreis markiert jedes gerade bestimmte Feld.
  legend_trial: Die kleineren Quadrate und Kreuze würden aus der Annahme folgen.
  technique:
    exact_fit: Passt genau
    finished_line: Fertige Linie
    edge: Rand
    overlap: Überlappung
    one_run_left: Letzter Block
    small_gap: Kleine Lücke
    near_edge: Nah am Rand
    longest_run: Längster Block
    whole_line: Ganze Linie
  gist:
    exact_fit: Blöcke und Lücken füllen die Linie, oder sie hat keinen Block
    finished_line: alle Blöcke sind ausgemalt, der Rest bleibt leer
    edge: ein Block, der am Rand beginnt, lässt sich abzählen
    overlap: ein Block bedeckt manche Felder in jeder Lage
  lesson:
    exact_fit: >-
      Die Zahlen einer Linie addieren und für jede Lücke dazwischen eins dazuzählen. Ergibt das die
      Länge der Linie, können die Blöcke nur auf eine Art liegen. Eine Linie mit 0 bleibt ganz leer.
    finished_line: >-
      Sind alle Blöcke einer Linie ausgemalt, bleiben ihre übrigen Felder leer. Diese Felder
      ankreuzen, denn sie helfen in den kreuzenden Linien.
    edge: >-
      Mit einem ausgemalten Feld am Ende einer Linie beginnt der nächste Block. Diesen Block abzählen
      und das Feld dahinter ankreuzen. Kreuze und fertige Blöcke am Rand rücken den Rand nur nach innen.
    overlap: >-
      Die Blöcke einer Linie in Gedanken ganz an das eine Ende schieben, dann an das andere. Jedes
      Feld, das derselbe Block beide Male bedeckt, wird ausgemalt. Kreuze und fertige Blöcke an den
      Enden zählen dabei nicht mit.
    one_run_left: >-
      Fehlt in einer Linie nur noch ein Block, gehören alle losen ausgemalten Felder zu ihm und werden
      verbunden. Dann die Felder ankreuzen, die er nicht erreicht, weil sie zu weit weg sind oder
      hinter einem Kreuz liegen.
    small_gap: >-
      Eine Lücke zwischen Kreuzen bleibt leer, wenn sie kürzer ist als jeder übrige Block. Die Lücke an
      einem Ende bleibt leer, wenn sie kürzer ist als der Block, der von dort aus zuerst kommt.
    near_edge: >-
      Passt der erste Block samt einem leeren Feld nicht vor ein ausgemaltes Feld, gehört dieses zu
      ihm. Der Block reicht mindestens so weit, wie er vom Rand aus reichen würde: bis dorthin ausmalen.
      Felder am Rand, die er nicht mehr erreicht, ankreuzen.
    longest_run: >-
      Eine Reihe ausgemalter Felder, die so lang ist wie der längste übrige Block, kann nicht wachsen.
      Das Feld auf jeder Seite ankreuzen, auch wenn noch offen ist, welcher Block es ist.
    whole_line: >-
      Prüfen, zu welchem Block jedes ausgemalte Feld gehören kann und in welche Lücken jeder Block
      passt. Dann die übrigen Lagen durchgehen. Ein Feld, das in allen bedeckt ist, wird ausgemalt;
      eines, das in keiner bedeckt ist, bleibt leer.
    trial: >-
      Gibt keine Linie mehr etwas her, ein Feld probeweise ausmalen, am besten in einer Ecke des
      ungelösten Teils. Seine Zeile und Spalte dünn mit Bleistift verfolgen, dann die kreuzenden Linien.
      Passen irgendwo die Blöcke nicht mehr, ist das Feld leer. Passt noch alles, ist nichts bewiesen.
  step:
    exact_fit: "{line} ({runs}) wird genau ausgefüllt, kein Feld bleibt übrig."
    empty_line: "{line} hat gar keinen Block."
    finished_line: "{line} ({runs}) hat schon alle ausgemalten Felder."
    edge: In {line} ({runs}) steht am Ende des offenen Teils ein ausgemaltes Feld, also beginnt dort der Block der Länge {run}.
    overlap: In {line} ({runs}) ist der offene Teil {run} Felder lang. Manche Felder sind bedeckt, wohin man seine Blöcke auch schiebt.
    one_run_left: In {line} ({runs}) fehlt nur noch der Block der Länge {run}, und er muss jedes lose ausgemalte Feld bedecken.
    small_gap: In {line} ({runs}) ist eine Lücke selbst für den kürzesten übrigen Block, der Länge {run}, zu klein.
    small_first_gap: In {line} ({runs}) ist die Lücke an einem Ende zu klein für den Block der Länge {run}, der von dort aus zuerst kommt.
    near_edge: In {line} ({runs}) liegt ein ausgemaltes Feld so nah am Ende des offenen Teils, dass es zum Block der Länge {run} gehört.
    longest_run: In {line} ({runs}) hat ein Block schon die größte übrige Länge, {run}, und kann nicht wachsen.
    whole_line: In {line} ({runs}) stimmen alle noch möglichen Lagen der Blöcke an manchen Feldern überein.
    follows: Weiter mit {line} ({runs}).
  fault:
    no_fit: die Zahlen von {line} ({runs}) sind nicht zu erfüllen
    totals: die Zahlen der Zeilen ergeben {rows}, die der Spalten {columns}
