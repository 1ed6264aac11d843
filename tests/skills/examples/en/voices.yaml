takes:
  Learn my voice.: I need to hear you
  Can you remember my voice, please?: I need to hear you
  I'd like to teach you my voice: I need to hear you
  Forget my voice.: Shall I forget the voice of the default person?
  Please delete my voice print: Shall I forget the voice
leaves: ["How do singers train the voice?", "I lost my voice."]
