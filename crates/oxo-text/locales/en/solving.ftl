### Estimates, proofs and the census.

about-seconds = { $count ->
    [one] about a second
   *[other] about { $count } seconds
}
about-minutes = about { $count } minutes
about-hours = about { $count } hours
about-ages = over a year
solve-estimate = Building the table takes { $time } and about { $memory } of memory.
solve-impossible = These rules are too big for any computer: the size of their table in bytes is about a 1 with { $zeros } zeros.
solve-too-slow = The table would take { $time }, which is more than --time allows.
solve-no-census = These rules are too big for a census: their table does not keep every position.
solve-census-too-big = These rules can be solved here, but their census does not fit in memory. Estimated memory: { $memory }; available: { $available }.

proving = Proving
checking = Checking
proof-title = Proven with no table:
proof-guarantee = { $value ->
    [win] { $player } wins: { $reason }
   *[draw] { $player } cannot lose: { $reason }
}
proof-over = the game is over.
proof-stealing = if { $other } had a way to win, { $player } could use it first.
proof-mirror = { $player } can answer each move with its mirror image, and so never makes a line first.
proof-counting = by counting, { $player } always has a move that makes no line.
proof-blockade = { $player } can get a stone into every line, in a blockade.
proof-fortress = { $player } can block every line with { $stones } more stones or fewer, in a fortress, and then move a spare one for ever.
proof-defence = { $player } has an answer to every attack, with the help of threats.
proof-attack = { $player } forces a line against every defence, while stones are being placed.
proof-search = a search has tried every answer that { $other } has.
proof-first = { $first } is a winning move.
proof-first-soonest = { $first } is a winning move, and none wins sooner.
proof-verified = Verified: a separate checker accepts all { $steps } steps of the proof.
proof-half = The rest was not proven in the time. A longer --time may do it.
proof-out-of-time = Nothing was proven in the time. A longer --time may do it.
proof-unsound = The checker rejects the proof. This is a fault in oxo.

census-counts = A game can reach { $reachable } positions. The player to move wins { $wins }, loses { $losses } and draws { $draws }.
census-longest = The longest forced win takes { $plies }: { $player } wins from { $position }
census-plies = Plies
census-wins = Wins
census-losses = Losses
