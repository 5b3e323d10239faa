label-think = Fundera
label-more = Mer
label-board = Brädet
label-threats = Hot
label-threats-by = Hot från { $color }
label-race = Vem hinner först
label-reach = Räckvidd: { $color }
label-try = Prova drag
label-history = Historik
label-first = Första
label-last = Sista
label-step-back = Tillbaka
label-start-over = Börja om
label-try-card = Prova ett kort eller passa
label-play-for-real = Spela på riktigt: { $played }
label-keep-line = Spara som min plan
label-plan-post = Lägg till plats
label-plan-boat = Lägg till båten
label-plan-match = Lägg till flörten
label-plan-if = Lägg till villkor
label-plan-shorten = Ta bort sista
label-share = Dela i kanalen
label-posts-between = Plats { $first }–{ $last }

outlook-intro = Bara du ser de här verktygen, och inget här gäller i partiet.
outlook-reach = { $who } når { $posts }.
outlook-no-reach = { $who } når ingen plats.
outlook-race = *Vem som hinner först till varje ledig plats*, utan kort:
outlook-open = Öppna, då ingen är först
outlook-first = { $who }: { $count ->
    [0] ingen
    [one] en plats ({ $posts })
   *[other] { $count } platser ({ $posts })
}
outlook-threats = *Vad varje spelare kan charma eller skingra med sitt nästa drag:*
outlook-no-threats = Ingen kan charma eller skingra något med sitt nästa drag.
outlook-charm = { $who }: { $played } charmar en markör som tillhör { $victim }.
outlook-scatter = { $who }: { $played } skingrar { $count ->
    [one] markören
   *[other] markörerna
} på { $posts }, som tillhör { $victim }.

sandbox-intro = *Sandlåda.* Du drar åt alla spelare, och inget av det gäller.
sandbox-banner = Sandlåda: inte partiet
sandbox-line = Dragföljd: { $moves }
sandbox-full = En dragföljd rymmer { $most } drag. Gå tillbaka för att prova något annat.
sandbox-illegal = Drag { $number } i den följden, { $played }, går inte att spela.
sandbox-too-long = En dragföljd rymmer högst { $most } drag. Stryk några.
preview-banner = Förhandstitt: inte spelat

history-banner = Historik
history-heading = { $shown ->
    [0] Före första draget av { $last }.
   *[other] Efter drag { $shown } av { $last }.
}
history-move = `{ $number }` { $story }
history-no-turn = Det har gjorts { $count } drag i partiet. Välj ett nummer från 0 till { $count }.

plan-none = Du har ingen plan. Gör en med `/plan 12, 7, båt 5`, `/plan om 12 så 13` eller knapparna här, så spelar jag åt dig så fort det är din tur. Ingen annan ser den.
plan-posts = Din hemliga plan, det bästa först: { $posts }.
plan-entries = Din hemliga plan, det bästa först:
plan-if-taken = Om en motståndare tar { $post }: { $played }
plan-if-rival = Om { $who } tar { $post }: { $played }
plan-if-line = Efter { $moves }: { $played }
plan-each-turn = Varje gång det är din tur gör jag det första av dragen som går att spela.
plan-fallback = Om din tid går ut gör jag det första av dragen som går att spela.
plan-dropped-by-hand = Gör du ett drag själv stryks planen.
plan-held-touched = Din plan är pausad: någon av dina markörer har charmats eller skingrats.
plan-held-scatter = Din plan är pausad: den skulle skingra din egen grupp.
plan-held-last-chance = Din plan är pausad: det här kan vara din sista chans att spela ett kort.
plan-held-undone = Din plan är pausad: ett drag har ångrats.
plan-held-swapped = Din plan är pausad: ni har bytt stolar.
plan-waits-for-swap = Du kanske vill byta, så jag väntar med din landstigning, om inte planen har ett `om` för motståndarens.
plan-choose = Vilken plats kommer härnäst i din plan?
plan-choose-condition = Om en motståndare tar vilken plats?
plan-choose-answer = Om en motståndare tar { $post }, vilken plats tar du då?
plan-at-once = Det är din tur, så ett drag som är tillåtet nu spelas direkt.
plan-taken = ⚠ { $post } är upptagen, så dit kommer du bara om markören där skingras.
plan-cut-off = ⚠ { $post } är avskuren från dig, om inte ett kort eller en skingring öppnar en väg.
plan-no-boat = ⚠ Du har ingen livbåt att spela.
plan-no-match = ⚠ Du har ingen flört att spela.
plan-no-harbor = ⚠ { $post } är ingen hamn, så dit kan livbåten aldrig gå.
plan-own-marker = ⚠ { $post } är redan din, så den kan du inte charma.
plan-no-rival = Jag förstår inte vilken motståndare ”{ $typed }” är. Använd färgen, som i `om guld tar 12 så 13`, eller utelämna namnet.
doubt-condition = Jag förstår inte vad som beror på vad i ”{ $typed }”. Skriv villkoret först, som i `om 12 så 13`.

shared-by = Delat av { $who }.
shared = Delat i kanalen.
share-failed = Det gick inte att dela i den här kanalen. Jag kanske saknar någon behörighet.
next-game = Det är din tur även i { $game }.
