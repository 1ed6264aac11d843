takes: {Goodbye.: Goodbye, "Okay, that's all, thanks": Goodbye, Stop listening: Goodbye}
leaves: [Stock, "How do you say goodbye in French?"]
