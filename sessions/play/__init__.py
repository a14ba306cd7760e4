"""Games with a person at hand: live play, forks, probing and playback."""
