## Said by the controller to the page

cell = { $square }, { $content ->
        [white] white amazon
        [black] black amazon
        [arrow] cross
       *[empty] empty
    }{ $target ->
        [yes] , possible
       *[no] {""}
    }
cell-reach = { $side ->
        [white] White
       *[black] Black
    } gets here in { $moves }
cell-owner = { $side ->
        [white] White
       *[black] Black
    } gets here first
cell-truth = { $wins ->
        [yes] wins
       *[no] loses
    }
overlay-reach = Small numbers: moves to get there, White’s at the top and Black’s at the bottom.
overlay-truth = Ticks mark the { $part ->
        [step] steps that can win
       *[arrow] arrows that win
    }, and dashes those that lose.
overlay-unproven = Nothing is proven in this position yet.
overlay-partly = Squares with no mark are not proven.
overlay-hidden = Winning moves are hidden while you try again.
game-title = { $size } · { $white } – { $black } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
assess-proven = Proven: { $side ->
        [white] White
       *[black] Black
    } wins.
assess-estimate = Estimate: White’s chance is about { $percent }%.
bad-link = This link is damaged, so it was not opened. Ask for it to be sent again.
newer-link = This link is from a newer version of the game.
bad-state = This saved game is damaged, so it was not opened.
newer-state = This saved game is from a newer version, so it was not opened.
no-such-lesson = There is no such lesson.
bad-call = The request cannot be understood: { $reason }
call-too-large = This is larger than the limit of { $limit } MiB.
call-too-many = This holds too much to open at once. A file may have { $games } games, and a game { $parts } moves, branches and comments. Split it.
call-too-long = Thinking is limited to { $limit } seconds.
call-too-slow = The request took too long to arrive.
server-busy = The server is busy. Try again in a moment.
serve-address = Amazons is at { $address } (keep this window open; Ctrl-C stops it)
serve-lan = On this network: { $address }
serve-lan-other = If phones cannot open that: { $address } ({ $adapter })
serve-lan-changed = This computer’s network has changed.
serve-owner = Your own link, with your classes and games. It works on this computer only: { $link }
classes-none = There are no classes in { $folder }.
classes-deleted = The class is deleted, with all its names and games.
classes-pupils = { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
serve-public = Behind the proxy: { $address }
serve-no-data-folder = This user has no data folder. Name one with --data.
serve-no-lan = No network address of this computer was found.
serve-port-taken = Port { $port } is taken; --port chooses another. If Amazons is running already, open { $address }
press-enter = Press Enter to close this window.
serve-cannot-listen = Cannot listen on port { $port }: { $reason }. Choose another with --port.
no-first-move = On this board the first player has no move. Choose a larger one.
no-amazon = { $side ->
        [white] White
       *[black] Black
    } has no amazon. Put at least one on the board.

## The players

name-you = You
name-friend = A friend
name-program = A program
character-name = { $who ->
        [chick] Pip the Chick
        [hare] Hop the Hare
        [hedgehog] Bramble the Hedgehog
        [beaver] Bruno the Beaver
        [cat] Misty the Cat
        [fox] Ember the Fox
        [wolf] Fang the Wolf
        [owl] Sophia the Owl
        [bear] Frost the Polar Bear
       *[dragon] Thunder the Dragon
    }
character-manner = { $who ->
        [chick] Has only just hatched, and plays the first move that it sees.
        [hare] Always in a hurry: a look at two or three moves, and hop!
        [hedgehog] Sniffs at a handful of moves and takes the best of them.
        [beaver] Builds dams, and never wastes a square of his own.
        [cat] Looks sleepy, but notices more moves than you think.
        [fox] Thinks about your answer before she moves.
        [wolf] Looks far ahead, and seldom lets a mistake go.
        [owl] Never errs on the notebook board. There only White can beat her.
        [bear] As perfect as the owl on the notebook board, and stronger on the big ones.
       *[dragon] The strongest of all, and takes his time. Good luck!
    }
character-challenge = { $who ->
        [chick] Play Pip
        [hare] Play Hop
        [hedgehog] Play Bramble
        [beaver] Play Bruno
        [cat] Play Misty
        [fox] Play Ember
        [wolf] Play Fang
        [owl] Play Sophia
        [bear] Play Frost
       *[dragon] Play Thunder
    }
character-start = { $who ->
        [chick] Peep! This is my first game.
        [hare] Quick, quick, let’s play!
        [hedgehog] Sniff, sniff. A game?
        [beaver] Let’s see who builds better.
        [cat] Purr. You go on, I’m dozing.
        [fox] I have a trick or two.
        [wolf] The hunt begins.
        [owl] Hoo. Show me what you know.
        [bear] Dress warmly.
       *[dragon] Who dares to wake me?
    }
character-trap = { $who ->
        [chick] Oh! Did I just set a trap?
        [hare] Hop! Mind where you step.
        [hedgehog] Careful, it’s getting prickly.
        [beaver] My dam is nearly ready.
        [cat] Here, little mouse…
        [fox] What a cosy corner you have…
        [wolf] The circle is closing.
        [owl] Look closely before you move.
        [bear] The ice is closing in.
       *[dragon] Is it getting warm there?
    }
character-good-move = { $who ->
        [chick] Peep! How did you see that?
        [hare] Oops, I missed that one.
        [hedgehog] Sniff. That smells clever.
        [beaver] Now that is solid work.
        [cat] Meow! That woke me up.
        [fox] Well, aren’t you sly!
        [wolf] Grr. A strong move.
        [owl] Hoo. Wisely played.
        [bear] That cracked the ice.
       *[dragon] Hm. A worthy move.
    }
character-win = { $who ->
        [chick] I won? I won! Peep!
        [hare] First past the post!
        [hedgehog] My prickles held!
        [beaver] A good dam holds.
        [cat] Caught you. Purr.
        [fox] The trick worked!
        [wolf] No one outruns a wolf.
        [owl] Find where it went wrong.
        [bear] Frozen solid.
       *[dragon] Come back when you’re ready.
    }
character-loss = { $who ->
        [chick] Peep. I will grow, you’ll see.
        [hare] I was too hasty again.
        [hedgehog] I’ll curl up and think.
        [beaver] You broke through my dam!
        [cat] I must have nodded off.
        [fox] Outfoxed! Me!
        [wolf] You lead the pack now.
        [owl] I have no more to teach you.
        [bear] You have melted my iceberg.
       *[dragon] The treasure is yours.
    }
character-thinks = { $name } is thinking…
your-move = Your move. Choose your { $side ->
        [white] white
       *[black] black
    } amazon.
named-move = { $name }, your move with { $side ->
        [white] White
       *[black] Black
    }.
finale-you = You win!
finale-side = { $side ->
        [white] White
       *[black] Black
    } wins!
finale-name = { $name } wins!

## Games by link, and lists of games

send-invitation = Your friend moves first. Send them the link.
send-and-wait = Send your move to your friend. The answer will come as a link.
arrived-invitation = You play { $side ->
        [white] White
       *[black] Black
    }. After each move, send a link back.
arrived-continued = Your friend has answered.
arrived-changed = Careful: this link changes a move that was made already. The old moves are kept as a side line.
arrived-nothing = This link has nothing new. Here is the game as it stands.
arrived-own = This is your own link. Your friend should open it on their device.
no-puzzle = No win is proven here, so play it out against the strongest opponent.
card-unfinished = Not finished.
card-by-link = { $waiting ->
        [yes] By link: waiting for an answer.
       *[no] By link: your move.
    }
card-extent = { $size }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
