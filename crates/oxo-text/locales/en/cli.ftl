### The command line: what all commands share, and those that ask the solver.

input-too-long = That line is longer than the limit of { $limit } bytes.
input-not-utf8 = That line is not valid UTF-8 text.
no-home = There is no home folder to keep things in. Set OXO_HOME.
file-not-written = Cannot write { $file }: { $detail }
solve-value-draw = With perfect play it is a draw.
solve-value-win = With perfect play { $player } wins.
solve-value-win-in = With perfect play { $player } wins in { $moves }.
solve-openings = Each first move for { $player } (+ wins, = draws, - loses; the number counts { $player }'s moves to the end):
solve-line = A line of perfect play:
solve-line-goes-on = Neither player ever has to give way.
solve-verified = Verified: { $successors } sampled positions agree with their successors, and { $searched } with an independent search.
solve-disagrees = The table is wrong about { $position }. Run "oxo cache clear" and solve again.
solve-not-cached = The table could not be kept in { $folder }, so it will have to be built again.
analyze-value = { $position }: { $verdict } for { $player }.
analyze-unproven = { $position }: a search proved nothing.
analyze-best = Best: { $moves }
analyze-bad-line = Line { $line }: { $fault }
cache-empty = There are no cached tables in { $folder }.
cache-folder = Cached tables in { $folder }:
cache-total = In all: { $size }. The limit is { $limit }; past it, the tables used longest ago are deleted.
cache-unusable = unusable, and will be rebuilt
cache-cleared = Removed { $count ->
    [one] 1 file
   *[other] { $count } files
} ({ $size }).
cache-failed = Cannot use { $file }: { $detail }
