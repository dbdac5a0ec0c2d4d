"""Sound effects and speech, both played by pygame's `mixer`.

pyttsx3 cannot be interrupted while it speaks. So the `speaker` has a worker render each utterance
to a clip, which the mixer can stop at once. The names of the coming stops are rendered ahead.
"""
