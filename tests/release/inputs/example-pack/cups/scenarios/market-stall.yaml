id: market-stall
title: The market stall
setting: A coin lies under one of three cups. The hider keeps it unless the seeker finds it.
cups: [red, green, blue]
coin: green
