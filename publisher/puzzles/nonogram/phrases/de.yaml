nonogram:
  name: Nonogramm
  task: Welche Felder werden schwarz?
  title: Nonogramme
  rules: >-
    Felder ausmalen, bis ein verstecktes Bild erscheint. Die Zahlen neben einer Zeile oder über
    einer Spalte nennen der Reihe nach die Längen ihrer ausgemalten Blöcke. Zwischen zwei Blöcken
    bleibt mindestens ein Feld leer.
  rules_givens: Falls Felder schon ausgemalt oder angekreuzt sind, helfen sie beim Start.
  brief: Felder ausmalen, bis ein Bild erscheint. Die Zahlen nennen der Reihe nach die Blöcke jeder Linie, mit Lücken dazwischen.
  tips: >-
    Eine Linie ist eine Zeile oder Spalte. Mit den größten Zahlen beginnen: Ein Block, der länger
    ist als die halbe Linie, bedeckt immer ihre Mitte. Jedes Feld, das leer bleiben muss, ankreuzen.
    Nach jedem neuen Eintrag die kreuzende Linie prüfen. Nie nach dem Bild raten.
  promise:
    easy: Überlappungen, Ränder und fertige Linien genügen.
    medium: Hier zählt, wie weit ein Block reicht und welche Lücken zu klein sind.
    hard: >-
      An einer Stelle sind alle Lagen der Blöcke einer Zeile oder Spalte aufzulisten. Sicher ist,
      was in allen gleich bleibt.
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
      Ist in einer Linie nur noch ein Block unfertig, gehört jedes ausgemalte Feld außerhalb der
      fertigen Blöcke zu ihm. Die Felder dazwischen ausmalen. Dann die Felder ankreuzen, die der
      Block nicht erreicht, weil sie zu weit weg sind oder hinter einem Kreuz liegen.
    small_gap: >-
      Eine Lücke zwischen Kreuzen bleibt leer, wenn sie kürzer ist als jeder übrige Block. Die Lücke an
      einem Ende bleibt leer, wenn sie kürzer ist als der Block, der von dort aus zuerst kommt.
    near_edge: >-
      Von einem der beiden Enden aus den nächsten Block und das nächste ausgemalte Feld betrachten.
      Passt der Block samt Lücke nicht davor, gehört das Feld zu ihm. Seine Länge vom Ende aus
      abzählen und von diesem Feld bis dorthin ausmalen. Felder am Ende, die er nicht erreicht,
      ankreuzen.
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
    overlap: >-
      In {line} ({runs}) ist der offene Teil {run} Felder lang. Schiebt man seine Blöcke an das eine
      und dann an das andere Ende, bedeckt ein Block manche Felder beide Male.
    one_run_left: >-
      In {line} ({runs}) ist nur der Block der Länge {run} unfertig. Zu ihm gehört jedes ausgemalte
      Feld, das in keinem anderen liegt.
    small_gap: In {line} ({runs}) ist eine Lücke selbst für den kürzesten übrigen Block, der Länge {run}, zu klein.
    small_first_gap: In {line} ({runs}) ist die Lücke an einem Ende zu klein für den Block der Länge {run}, der von dort aus zuerst kommt.
    near_edge: In {line} ({runs}) liegt ein ausgemaltes Feld so nah am Ende des offenen Teils, dass es zum Block der Länge {run} gehört.
    longest_run: In {line} ({runs}) hat ein Block schon die größte übrige Länge, {run}, und kann nicht wachsen.
    whole_line: In {line} ({runs}) stimmen alle noch möglichen Lagen der Blöcke an manchen Feldern überein.
    follows: Weiter mit {line} ({runs}).
    ways: >-
      In {line} ({runs}) können die Blöcke nur die Felder {ways} bedecken. Was dabei gleich bleibt,
      ist sicher.
    example: >-
      So sieht ein gelöstes Rätsel aus. {line} hat die Zahlen {runs}, also Blöcke dieser Längen, in
      dieser Reihenfolge und mit Lücke dazwischen.
  fault:
    no_fit: die Zahlen von {line} ({runs}) sind nicht zu erfüllen
    totals: die Zahlen der Zeilen ergeben {rows}, die der Spalten {columns}
  child:
    rules: >-
      Hier ist ein Bild versteckt! Die Zahlen sagen, wie viele Kästchen in jeder Zeile und Spalte
      ausgemalt werden. 3 1 heißt: 3 am Stück, eine Lücke, dann noch 1.
