loop:
  name: Rundweg
  task: Einen Rundweg zeichnen!
  title: Rundweg-Rätsel
  rules: >-
    Benachbarte Punkte waagerecht oder senkrecht zu einem einzigen geschlossenen Rundweg verbinden, der
    sich weder kreuzt noch berührt. Eine Zahl gibt an, an wie vielen der vier Seiten ihres Feldes der
    Weg verläuft. Um ein Feld ohne Zahl dürfen beliebig viele Linien liegen, und der Weg muss nicht
    jeden Punkt besuchen.
  brief: Punkte zu einem Rundweg verbinden, der sich nie berührt. Jede Zahl zählt die Linien um ihr Feld.
  tips: >-
    Wo sicher keine Linie verläuft, ein kleines Kreuz zwischen die Punkte setzen: Kreuze helfen so viel wie
    Linien. Mit den Nullen beginnen und mit Dreien, die sich berühren. Dann jedem Linienende folgen, denn
    jeder Punkt hat zwei Linien oder keine.
  promise:
    easy: Zählen, der Linie folgen und Paare von Dreien genügen.
    medium: Hier gilt es, auf die Ecken einer Zahl zu achten oder den Weg nicht zu früh zu schließen.
    hard: Hier gilt es, einer Diagonale zu folgen oder Innen und Außen zu unterscheiden.
    expert: An einer Stelle hilft nur, eine Linie oder ein Kreuz anzunehmen, bis eine Regel verletzt wird.
  legend: Z2S3 (oben) ist die obere Seite des Feldes in Zeile 2, Spalte 3, und Z2S3 (oben links) seine Ecke.
  legend_cross: Ein Kreuz bedeutet keine Linie.
  legend_shaded: Die Schattierung zeigt den Grund.
  legend_inside: Die schattierten Felder liegen sicher innen.
  legend_walk: Pfeile zeigen den Gang von außen ins Gitter.
  legend_ring: Ein gepunkteter Rand markiert jede neue Linie und jedes neue Kreuz.
  legend_trial: Die gestrichelten Linien und die blassen Kreuze würden aus der Annahme folgen.
  place: "{cell} ({parts})"
  part: {top: oben, right: rechts, bottom: unten, left: links, top_left: oben links, top_right: oben rechts, bottom_right: unten rechts, bottom_left: unten links}
  mark: {line: Linie, cross: Kreuz}
  answer: "{edge}: {mark}."
  suppose:
    line: Angenommen, bei {edge} liegt eine Linie.
    cross: Angenommen, bei {edge} liegt keine Linie.
  so:
    line: der Weg verläuft bei {edges}
    cross: keine Linie liegt bei {edges}
  finished: Also gibt es keine weiteren Linien.
  link:
    dot: wegen des Punkts hat {corner} {counts}
    number: wegen der {number} hat {corner} {counts}
    rim: der Punkt bei {dot} braucht zwei Linien oder keine
  lines:
    none: keine Linie
    single: genau eine Linie
    both: zwei Linien
    not_both: höchstens eine Linie
    even: zwei Linien oder keine
    some: mindestens eine Linie
    any: bis zu zwei Linien
  technique:
    zero: "Null"
    count: Abzählen
    dot: Zwei je Punkt
    threes: Zwei Dreien
    closing: Zu früh geschlossen
    arrival: "Linie trifft Zahl"
    corner: Ecke
    cornered_two: Zwei in der Ecke
    diagonal: Diagonale
    sides: Innen und außen
    next_door: Nachbarfelder
  gist:
    zero: um eine 0 liegt keine Linie
    count: eine Zahl hat alle ihre Linien oder braucht jede übrige Seite
    dot: jeder Punkt hat zwei Linien oder keine
    threes: Dreien, die sich berühren, haben Linien an den abgewandten Seiten und an einer gemeinsamen Seite
  lesson:
    zero: >-
      An keiner Seite einer 0 verläuft der Weg. Auf jede ihrer vier Seiten ein kleines Kreuz setzen. Die
      Kreuze lassen den Zahlen und Punkten in der Nähe weniger Möglichkeiten.
    count: >-
      Hat eine Zahl alle ihre Linien, bekommen die anderen Seiten ein Kreuz. Bleiben ihr nur so viele
      Seiten, wie sie braucht, sind alle Linien. Eine 3 mit einem Kreuz hat also drei Linien an den übrigen Seiten.
    dot: >-
      Jeder Punkt hat zwei Linien oder keine. Kann eine Linie nur in einer Richtung weiterlaufen, muss
      sie das also tun. Hat ein Punkt zwei Linien, bekommen seine anderen Richtungen ein Kreuz. Ein
      Punkt ohne Linie mit nur einer freien Richtung ist eine Sackgasse: Auch dorthin gehört ein Kreuz.
    threes: >-
      Zwei Dreien nebeneinander haben eine Linie in der Mitte und je eine an der abgewandten Seite, wie
      die Sprossen einer Leiter. Die mittlere Linie kann nicht geradeaus weiterlaufen, also hinter jedes
      ihrer Enden ein Kreuz setzen. (Diese Linie fehlt nur, wenn der ganze Weg bloß dieses Paar
      umrundet.) Berühren sich zwei Dreien an einer Ecke, hat jede Linien an den beiden abgewandten
      Seiten.
    closing: >-
      Einer Linie bis zu ihrem anderen Ende folgen. Liegen beide Enden nebeneinander, würde ihre
      Verbindung den Weg schließen. Bliebe dabei eine andere Linie übrig oder eine Zahl auch dann noch
      unfertig, wäre das zu früh: Zwischen die Enden gehört ein Kreuz.
    arrival: >-
      Eine Linie suchen, die eine Ecke einer 3 erreicht und selbst keine Seite der 3 ist. Die Linie kann
      dort nur an einer der beiden Seiten weiterlaufen, und mehr als eine Seite kann die 3 nicht
      entbehren. Also sind die beiden fernen Seiten Linien, und die Linie muss an der 3 weitergehen. Bei
      einer 2 gilt das, wenn eine ferne Seite ein Kreuz hat: Dann ist die andere ferne Seite eine Linie.
    corner: >-
      Eine Ecke eines Feldes sind die zwei Seiten, die sich an einem Punkt treffen. Zwei
      gegenüberliegende Ecken umfassen alle vier Seiten, ihre Linien ergeben also die Zahl des Feldes.
      Sind am Punkt alle anderen Richtungen gesperrt, hat die Ecke beide Linien oder keine. Eine 3
      braucht dann beide, eine 1 keine.
    cornered_two: >-
      Eine 2 suchen, bei der ein Punkt nur noch die Seiten dieser 2 frei hat, etwa in einer Ecke des
      Gitters. Die 2 nimmt diese beiden Seiten oder die beiden anderen. In jedem Fall endet an den zwei
      Punkten am anderen Ende dieser Seiten je eine ihrer Linien, und dort muss der Weg das Feld
      verlassen.
    diagonal: >-
      Was über eine Ecke bekannt ist, wandert die Diagonale entlang. Über ein Feld hinweg ergeben zwei
      Ecken seine Zahl, über einen Punkt hinweg 0 oder 2. Genau eine Linie an der Ecke einer 2 bedeutet
      also genau eine an der Ecke gegenüber und eine an der nächsten Ecke des folgenden Feldes. So
      weiterzählen, bis eine Seite feststeht.
    sides: >-
      Jedes Feld liegt innerhalb oder außerhalb des Rundwegs. Außerhalb des Gitters beginnen und hineingehen:
      Eine Linie wechselt zwischen innen und außen, ein Kreuz nicht. Das Innere leicht schraffieren. Zwischen
      einem inneren und einem äußeren Feld liegt eine Linie, zwischen zwei gleichen keine.
    next_door: >-
      Bestimmen, welche Nachbarfelder einer Zahl innen liegen. Zu zwei inneren oder zwei äußeren Nachbarn hat
      sie zwei Linien oder zwei Kreuze, zu einem inneren und einem äußeren eine Linie und ein Kreuz. Das
      mit dem vergleichen, was der Zahl noch fehlt. Alles jenseits des Gitters ist außen.
    trial: >-
      Wenn nichts anderes hilft, nahe einem Linienende eine Linie oder ein Kreuz annehmen. Von dort aus den
      leichteren Schritten folgen, dünn mit Bleistift. Wird eine Regel verletzt, war die Annahme falsch: die
      Schritte ausradieren und das Gegenteil eintragen. Kommt es nicht bald dazu, ist nichts bewiesen; dann eine andere Stelle versuchen.
  step:
    example: So sieht ein gelöstes Rätsel aus. Der Weg verläuft an {number} Seiten der {number} in {place}.
    zero: "{cell} ist eine 0."
    closed: Der Weg ist geschlossen, und jede Zahl hat ihre Linien.
    enough: Die {number} in {place} hat alle ihre Linien.
    needs_all: Die {number} in {place} braucht jede übrige Seite.
    one_way: Die Linie, die bei {place} endet, hat nur eine Fortsetzung.
    no_branch: Der Punkt bei {place} hat seine zwei Linien.
    dead_end: Der Punkt bei {place} ist eine Sackgasse.
    threes: "{cells} sind Dreien mit einer gemeinsamen Seite."
    slanting_threes: "{cells} sind Dreien, die sich an einer Ecke berühren."
    closing: Eine Linie bei {edge} würde den Weg zu früh schließen.
    arrival: "Die Linie, die bei {dot} endet, kann dort nur eine Seite der {number} nehmen, und die {number} kann keine weitere entbehren."
    corner: "Die Linien an den Ecken zählen: {links}."
    cornered_two: Die beiden Linien der 2 in {cell} müssen eine Ecke bilden. In jedem Fall verlässt der Weg das Feld bei {dots}.
    both_inside: "{inside} liegen beide innen."
    both_outside: "{outside} liegen beide außen."
    in_and_out: "{inside} liegt innen und {outside} außen."
    inside_at_rim: "{inside} liegt innen und am Rand des Gitters."
    outside_at_rim: "{outside} liegt außen und am Rand des Gitters."
    alike_drawn: Die Felder hinter {edges} liegen beide innen oder beide außen, und {cell} verträgt keine zwei weiteren Kreuze.
    alike_crossed: Die Felder hinter {edges} liegen beide innen oder beide außen, und {cell} verträgt keine zwei weiteren Linien.
    unlike_drawn: Hinter {edges} liegt ein Feld innen und eines außen. Dorthin gehört das letzte Kreuz von {cell}.
    unlike_crossed: Hinter {edges} liegt ein Feld innen und eines außen. Dorthin gehört die letzte Linie von {cell}.
  fault:
    stops: eine Linie bricht bei {place} ab
    branches: der Weg verzweigt sich bei {place}
    too_few: die {number} in {place} bekommt zu wenige Linien
    too_many: die {number} in {place} hat zu viele Linien
    closes: der Weg durch {place} schließt sich zu früh
    no_loop: für einen Rundweg bleibt kein Platz
  child:
    rules: >-
      Verbinde die Punkte waagerecht oder senkrecht zu einem einzigen Rundweg. Er darf sich nicht kreuzen und
      nicht berühren. Jede Zahl sagt, wie viele Linien um ihr Feld liegen. Um ein leeres Feld dürfen
      beliebig viele liegen. Du brauchst nicht alle Punkte.
