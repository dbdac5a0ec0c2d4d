"""Sound effects, speech and the microphone."""
