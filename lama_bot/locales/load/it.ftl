# Translated by a language model.

## When one person asks too much, or Redis is away

slow-down = Più piano! Per { $time } accetto solo le tue mosse.
cannot-save-tap = Al momento non riesco a salvare nulla. Riprova tra poco.
cannot-save-command = Al momento non riesco a salvare nulla. Rispondo appena posso; se passano dieci minuti, chiedimelo di nuovo.
