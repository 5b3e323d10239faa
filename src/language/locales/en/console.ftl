console-welcome =
    Chartagon console. You type for everybody: a name, a colon, and a command. To begin:

      ann: /game new computer:auto     alone, or
      ann: /game new                   with a friend, who then types
      bob: /game join

    Then type a post's number to move for whoever's turn it is, or a [Button]'s label to press it.
    /rules explains the game, /help lists the commands, and quit leaves. Games are saved as you go.
    #name switches to another channel, #dm to direct messages, and admin manages the server.
console-channel = You are in #{ $name }.
console-own-direct = You are in direct messages, each speaker in their own.
console-in = in #{ $name }
console-only-for = only for { $who }
console-direct = direct message to { $who }
console-file = File: { $path }
console-key = (plain) [forest] <mountain> ~harbor; underlined: in reach
console-lost = The program has stopped. Your games are saved: start it again, and open its new address.
console-edited = edited
console-send = Send
console-field = Type / for the commands
console-add-person = Add a person
console-speaker = Who is speaking
console-directs = Direct messages
console-guest = Guest
console-narrow = This terminal is too narrow for the board.
console-address = To see the real boards and buttons, open this address in a browser:
console-unwritable = Cannot write { $path }: { $cause }
console-future = in { $span }
console-past = { $span } ago

console-no-command = There is no command /{ $typed }. /help lists them.
console-near-command = There is no command /{ $typed }. Try { $near }.
console-no-option = /{ $command } has no option "{ $typed }". It takes { $options }.
console-no-options = /{ $command } has no option "{ $typed }". It takes none.
console-twice = The option { $option } is given twice.
console-unreadable = Cannot read { $path }: { $cause }.
console-unknown = "{ $typed }" is no command, button or post. Try something like: ann: /help
