takes: {Undo that.: nothing that I can undo, Please take that back: nothing that I can undo}
leaves: ["That's wrong.", "How do I undo a knot?"]
