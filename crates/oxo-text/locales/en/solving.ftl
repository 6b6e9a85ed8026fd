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
proof-attack = Proven with no table, by a search of every defence: { $first } forces a line, and nothing wins sooner.
proof-blockade = Proven with no table, by a blockade: either player can block every line.
proof-fortress = Proven with no table, by a fortress: either player can block every line with { $stones } stones or fewer, and then move a spare one for ever.
proof-verified = Verified: a separate checker accepts all { $steps } steps of the proof.
proof-hopeless = None of oxo's methods of proof can settle these rules.
proof-not-found = Nothing was proven: every argument that applies was tried.
proof-out-of-time = Nothing was proven in the time. A longer --time may do it.
proof-out-of-memory = Nothing was proven in the memory available.
proof-unsound = The checker rejects the proof. This is a fault in oxo.

census-counts = A game can reach { $reachable } positions. The player to move wins { $wins }, loses { $losses } and draws { $draws }.
census-longest = The longest forced win takes { $plies }: { $player } wins from { $position }
census-plies = Plies
census-wins = Wins
census-losses = Losses
