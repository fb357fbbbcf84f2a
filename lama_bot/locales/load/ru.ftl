# Translated by a language model.

## When one person asks too much, or Redis is away

slow-down = Чуть помедленнее! Ещё { $time } я принимаю только твои ходы.
cannot-save-tap = Сейчас я не могу ничего сохранить. Попробуй чуть позже.
cannot-save-command = Сейчас я не могу ничего сохранить. Отвечу, как только смогу; если пройдёт десять минут, спроси снова.
