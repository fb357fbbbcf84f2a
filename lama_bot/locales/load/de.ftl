# Translated by a language model.

## When one person asks too much, or Redis is away

slow-down = Etwas langsamer, bitte! Für { $time } nehme ich nur deine Züge an.
cannot-save-tap = Ich kann gerade nichts speichern. Versuch es gleich noch einmal.
cannot-save-command = Ich kann gerade nichts speichern. Ich antworte, sobald es geht; frag nach zehn Minuten noch einmal.
