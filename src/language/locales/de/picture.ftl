picture-harbor = Hafen
picture-to-move = am Zug
picture-winner = gewinnt
picture-wins-ties = Remis = Sieg
picture-head-start = +{ $points } Vorsprung
picture-resigned = aufgegeben
picture-in-reach = erreichbar
picture-new = neu
picture-land = Land
picture-no-harbor = ohne Hafen
picture-last-gap = letzte Lücke
picture-charmed = bezirzt
picture-scattered = vertrieben
picture-good = guter Zug
picture-played = gespielt
picture-at-stake = umkämpft
picture-line = Zugfolge
picture-refused = nicht erlaubt
picture-in-the-way = im Weg
picture-untitled = Chartagon
picture-markers-left = noch { $count }
picture-cut-off = abschneidbar
picture-first = zuerst da
picture-nobody = niemand
picture-could-charm = kann bezirzen
picture-could-scatter = kann vertreiben
picture-from-here = von hier
picture-race = Wer ist zuerst da?
picture-threats = Drohungen
picture-no-threats = Im nächsten Zug droht kein Flirt, kein Vertreiben.
picture-reach-of = Reichweite: { $name }
picture-moves-made = { $count ->
    [0] vor Zug 1
   *[other] nach Zug { $count }
}
