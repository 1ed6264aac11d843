"""What the assistant would ask a model for, between turns."""


def due(memory, *, ended=(), person=""):
    waiting = memory.summaries.waiting(ended=ended, person=person)
    return [request for key in waiting if (request := memory.summaries.request(key, person=person))]
