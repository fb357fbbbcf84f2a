# Translated by a language model.

slow-down = Doucement ! Pendant { $time }, je ne prends plus que tes coups.
cannot-save-tap = Je ne peux rien enregistrer pour l'instant. Réessaie dans un moment.
cannot-save-command = Je ne peux rien enregistrer pour l'instant. Je réponds dès que possible ; après dix minutes, redemande-moi.
