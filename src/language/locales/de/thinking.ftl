label-think = Nachdenken
label-more = Mehr
label-board = Brett
label-threats = Drohungen
label-threats-by = Drohungen von { $color }
label-race = Wer ist zuerst da?
label-reach = Reichweite { $color }
label-try = Züge testen
label-history = Verlauf
label-first = Anfang
label-last = Ende
label-step-back = Zug zurück
label-start-over = Von vorn
label-try-card = Karte oder Passen testen
label-play-for-real = { $played } wirklich spielen
label-keep-line = Als Plan behalten
label-plan-post = Feld dazu
label-plan-boat = Boot dazu
label-plan-match = Flirt dazu
label-plan-if = Bedingung dazu
label-plan-shorten = Letztes streichen
label-share = Im Kanal posten
label-posts-between = Felder { $first } bis { $last }

outlook-intro = Nur du siehst diese Hilfsmittel, und nichts hier zählt für die Partie.
outlook-reach = { $who } kann { $posts } erreichen.
outlook-no-reach = { $who } kann kein Feld erreichen.
outlook-race = *Wer welches freie Feld zuerst erreicht*, ohne Karten:
outlook-open = Offen, da niemand zuerst ankommt
outlook-first = { $who }: { $count ->
    [0] keins
    [one] ein Feld ({ $posts })
   *[other] { $count } Felder ({ $posts })
}
outlook-threats = *Wer im nächsten Zug was bezirzen oder vertreiben könnte:*
outlook-no-threats = Niemand könnte im nächsten Zug etwas bezirzen oder vertreiben.
outlook-charm = { $who }: { $played } bezirzt einen Stein von { $victim }.
outlook-scatter = { $who }: { $played } vertreibt { $count ->
    [one] den Stein
   *[other] die Steine
} von { $victim } auf { $posts }.

sandbox-intro = *Testbrett.* Du ziehst für alle Plätze, und nichts davon zählt.
sandbox-banner = Testbrett: zählt nicht
sandbox-line = Die Zugfolge: { $moves }
sandbox-full = Eine Zugfolge fasst höchstens { $most } Züge. Geh zurück, um etwas anderes zu testen.
sandbox-illegal = Zug { $number } dieser Zugfolge ({ $played }) ist nicht möglich.
sandbox-too-long = Eine Zugfolge fasst höchstens { $most } Züge. Lass ein paar weg.
preview-banner = Vorschau: gilt noch nicht

history-banner = Verlauf
history-heading = { $shown ->
    [0] Vor dem ersten Zug (von { $last }).
   *[other] Nach Zug { $shown } von { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = In dieser Partie gab es { $count ->
    [one] einen Zug.
   *[other] { $count } Züge.
} Wähle eine Zahl von 0 bis { $count }.

plan-none = Du hast keinen Plan. Leg mit `/plan 12, 7, Boot 5`, `/plan wenn 12 dann 13` oder diesen Buttons einen an, dann ziehe ich für dich, sobald du am Zug bist. Niemand sonst sieht ihn.
plan-posts = Dein geheimer Plan, das Beste zuerst: { $posts }.
plan-entries = Dein geheimer Plan, das Beste zuerst:
plan-if-taken = Wenn ein Gegner { $post } nimmt: { $played }
plan-if-rival = Wenn { $who } Feld { $post } nimmt: { $played }
plan-if-line = Nach { $moves }: { $played }
plan-each-turn = Immer wenn du am Zug bist, spiele ich davon den ersten möglichen Zug.
plan-fallback = Wenn deine Zeit abläuft, spiele ich davon den ersten möglichen Zug.
plan-dropped-by-hand = Ziehst du selbst, verfällt der Plan.
plan-held-touched = Dein Plan ruht: Steine von dir wurden bezirzt oder vertrieben.
plan-held-scatter = Dein Plan ruht: Er würde deine eigene Gruppe vertreiben.
plan-held-last-chance = Dein Plan ruht: Das kann deine letzte Gelegenheit für eine Karte sein.
plan-held-undone = Dein Plan ruht: Ein Zug wurde zurückgenommen.
plan-held-swapped = Dein Plan ruht: Die Plätze wurden getauscht.
plan-waits-for-swap = Vielleicht möchtest du tauschen, deshalb warte ich mit deiner Landung auf dich, außer der Plan hat ein `wenn` für die Landung deines Gegners.
plan-choose = Welches Feld kommt in deinem Plan als Nächstes?
plan-choose-condition = Wenn ein Gegner welches Feld nimmt?
plan-choose-answer = Wenn ein Gegner { $post } nimmt, welches Feld nimmst du dann?
plan-at-once = Du bist am Zug: Was jetzt schon erlaubt ist, wird sofort gespielt.
plan-taken = ⚠ { $post } ist besetzt. Dorthin kannst du nur, wenn der Stein vertrieben wird.
plan-cut-off = ⚠ { $post } ist für dich abgeschnitten, außer eine Karte oder das Vertreiben von Steinen öffnet einen Zugang.
plan-no-boat = ⚠ Du hast kein Rettungsboot.
plan-no-match = ⚠ Du hast keine Flirtkarte.
plan-no-harbor = ⚠ { $post } ist kein Hafen, dorthin kann das Rettungsboot nie fahren.
plan-own-marker = ⚠ Der Stein auf { $post } gehört dir, du kannst ihn also nicht bezirzen.
plan-no-rival = Ich weiß nicht, welcher Gegner mit „{ $typed }“ gemeint ist. Nenne die Farbe, etwa `wenn Gold nimmt 12 dann 13`, oder lass den Namen weg.
doubt-condition = Bei „{ $typed }“ weiß ich nicht, was wovon abhängt. Schreib die Bedingung zuerst, etwa `wenn 12 dann 13`.

shared-by = Gepostet von { $who }.
shared = Im Kanal gepostet.
share-failed = Das konnte ich hier nicht posten. Vielleicht fehlt mir in diesem Kanal eine Berechtigung.
next-game = Auch in { $game } bist du am Zug.
