## When one person asks too much, or Redis is away

slow-down = Slow down a little! For the next { $time }, I only take your moves.
cannot-save-tap = I cannot save anything right now. Please try again in a moment.
cannot-save-command = I cannot save anything right now. I will answer as soon as I can; if ten minutes pass, ask me again.
