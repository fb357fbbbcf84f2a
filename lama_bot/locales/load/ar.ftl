# Translated by a language model.

## When one person asks too much, or Redis is away

slow-down = على مهلك قليلًا! لا أقبل الآن سوى حركاتك في اللعب. مدة الانتظار: { $time }.
cannot-save-tap = لا أستطيع حفظ شيء الآن. يرجى المحاولة بعد قليل.
cannot-save-command = لا أستطيع حفظ شيء الآن. سأرد حالما أستطيع، وإن مرت عشر دقائق فيرجى إعادة الطلب.
