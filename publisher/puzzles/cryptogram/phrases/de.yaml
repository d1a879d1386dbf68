cryptogram:
  name: Kryptogramm
  task: Wer knackt den Code?
  title: Kryptogramme
  rules: Jeder Buchstabe eines Textes ist durch einen anderen ersetzt, überall durch denselben. Keiner steht für sich selbst. Auf jeden Strich gehört der richtige Buchstabe. Ä, Ö und Ü sind eigene Buchstaben, ß wird zu SS.
  brief: Jeder Buchstabe steht für einen anderen, überall für denselben.
  tips: "Ein gefundener Buchstabe gilt an jeder Stelle mit demselben Zeichen. Kurze Wörter und doppelte Buchstaben sind ein guter Anfang. Am häufigsten sind im Deutschen E, N, I und S. Steht ein Alphabet unter dem Text, hilft es beim Merken: Seine grau hinterlegten Buchstaben kommen nicht vor."
  promise:
    beginner: Acht Buchstaben sind vorgegeben, an jeder Stelle.
    easy: Fünf Buchstaben sind vorgegeben, an jeder Stelle.
    medium: Drei Buchstaben sind als Starthilfe vorgegeben.
    hard: Nur ein Buchstabe ist vorgegeben.
    expert: Kein Buchstabe ist vorgegeben.
  technique:
    substitution: Buchstaben ersetzen
  legend: Im Kryptogramm bedeutet Q = E, dass das Q im Geheimtext für E steht.
