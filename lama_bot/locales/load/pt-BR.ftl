# Translated by a language model.

## When one person asks too much, or Redis is away

slow-down = Mais devagar! Por { $time }, só aceito suas jogadas.
cannot-save-tap = Não consigo salvar nada agora. Tente de novo daqui a pouco.
cannot-save-command = Não consigo salvar nada agora. Respondo assim que puder; se passarem dez minutos, peça de novo.
