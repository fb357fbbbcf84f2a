# Translated by a language model.

## When one person asks too much, or Redis is away

slow-down = ¡Más despacio! Durante { $time } solo acepto tus jugadas.
cannot-save-tap = Ahora mismo no puedo guardar nada. Inténtalo otra vez en un momento.
cannot-save-command = Ahora mismo no puedo guardar nada. Responderé en cuanto pueda; si pasan diez minutos, vuelve a pedírmelo.
