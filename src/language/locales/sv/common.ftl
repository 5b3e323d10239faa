### post = plats
### path = stig
### marker = markör
### harbor = hamn
### plain = slätt
### forest = skog
### mountain = berg
### reach = räckvidd (att nå, inom räckhåll)
### group = grupp
### gap = lucka
### scatter = skingra
### charm = charma
### life boat = livbåt (kort: båt)
### match = flört
### land = gå i land (en landstigning)
### swap = byte (att byta)
### head start = försprång
### seat = stol (aldrig plats)
### turn = tur
### move = drag
### lobby = lobby
### rating = rating
### league = liga
### bye = frirond
### puzzle = kluring
### thread = tråd

language-name = Svenska
language-in-english = Swedish
list-separator = { ", " }
list-and = { $rest } och { $last }
list-or = { $rest } eller { $last }
and-more = och { $count } till
done = Klart. Händer något syns det i kanalen.
done-computer-follows = Brädet kommer när datorn har svarat.
done-elsewhere = Klart. Fortsättning följer i { $place }.
names-left-out = Discord nekade det här meddelandet, så det har nummer i stället för namn.
files-left-out = Discord tar inte emot mina filer här just nu, vilket händer i nya servrar, så det här är i ord. `/board text:true` har hela brädet.
picture-without-words = En bild som hör till meddelandet.

work-queued = Jag jobbar på det. Du har { $ahead ->
    [one] en förfrågan
   *[other] { $ahead } förfrågningar
} före dig i kön, och svaret kommer här.
work-busy = Jag har fullt upp just nu. Försök igen om några minuter.
work-interrupted = Jag startar om och hann inte bli klar. Försök igen om en minut.
work-unsent = Det gick inte att skicka. Försök igen.

span-days = { $count ->
    [one] { $count } dag
   *[other] { $count } dagar
}
span-hours = { $count ->
    [one] { $count } timme
   *[other] { $count } timmar
}
span-minutes = { $count ->
    [one] { $count } minut
   *[other] { $count } minuter
}
span-seconds = { $count ->
    [one] { $count } sekund
   *[other] { $count } sekunder
}
span-none = ingen tid

name-forgotten = Tidigare spelare
name-unknown = Någon
name-pair = { $first } & { $second }
name-team = Lag { $first }
name-computer = { $number ->
    [1] Datorn ({ $level })
   *[other] Dator { $number } ({ $level })
}

level-gentle = snäll
level-easy = lätt
level-normal = normal
level-strong = stark
level-numbered = nivå { $number }

color-blue = Blå
color-gold = Guld
color-red = Röd
color-green = Grön

terrain-plain = slätt
terrain-forest = skog
terrain-mountain = berg
terrain-harbor = { $terrain } med hamn
card-boat = båt
card-match = flört

label-join = Gå med
label-on = på
label-off = av
label-role = Roll
label-puzzle-hour = Problemets klockslag
label-puzzle-here = Dagens problem här
label-tidy = Gamla turer
label-threads = Trådar
label-games-here = Partier här
label-allow-here = Tillåt partier här
label-allow-anywhere = Tillåt överallt
label-games-only-here = Partier bara här
label-language = Språk
label-forced = Spela tvingade drag
label-confirm-moves = Bekräfta drag
label-direct = Direktmeddelanden
label-quiet = Tysta timmar
label-zone = Tidszon
label-head-start = Försprång
label-ties = Lika poäng
label-order = Turordning
label-cards = Kort
label-rated = Rating
label-rated-hidden = Rating om dold
label-rate-hidden = Rating i dolda kanaler
label-timeout = När tiden är ute
label-pace = Tid per tur
label-island = Ö
label-players = Spelare
label-settings = Inställningar
label-leave = Lämna
label-start = Starta
label-add-computer = Lägg till dator
label-gentle = Snäll
label-easy = Lätt
label-normal = Normal
label-strong = Stark
label-choose-level = Valfri nivå, från 1 till 16
label-auto = Min nivå
label-review = Analys
label-move = Gör ett drag
label-pass = Passa
label-swap = Byt
label-rules = Regler
label-replay = Repris
label-export = Exportera
label-confirm = Bekräfta
label-other-move = Välj ett annat drag
label-choose-post = Välj en plats
label-previous = Förra
label-next = Nästa
label-in-words = Brädet i ord
label-plan = Planera
label-plan-at-once = Spela den direkt
label-plan-as-fallback = Bara om tiden går ut
label-resume-plan = Återuppta
label-clear-plan = Rensa
label-undo = Ångra
label-finish = Spela klart
label-keep-passing = Passa tills något ändras
label-snooze = Snooza
label-let-computer = Låt datorn spela
label-more-time = Ge mer tid
label-back = Jag är tillbaka
label-accept = Tacka ja
label-decline = Tacka nej
label-rematch = Revansch
label-same-island = Revansch på samma ö
label-choose-game = Välj parti: analys, repris, export
label-sign-up = Anmäl mig
label-withdraw = Hoppa av
label-start-season = Starta säsongen
label-standings = Tabell
label-cross-table = Korstabell
label-full-table = Hela tabellen
label-list = Lista
label-play-on = Spela vidare
label-agree-cancel = Ja, avbryt
label-agree-finish = Ja, spela klart
label-agree-undo = Ja, ångra
label-place = Lägg en markör
label-boat = Livbåt
label-match = Flört
