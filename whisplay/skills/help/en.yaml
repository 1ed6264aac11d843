# The examples are model-written. docs/extending.md explains the entries.
rules:
  things: "(things|stuff|questions|tasks|topics|subjects)"
  what: "what [all|else|<things>|(kind|kinds|sort|sorts|type|types) of <things>]"
intents:
  help:
    templates: |
      [[can you|could you] <tell_me>] <what> (can you|you can|are you able to|do you know how to) do [for me]
      [[can you|could you] <tell_me>] <what> (can you|you can) (help|assist) [me|us] with [exactly]
      [[can you|could you] <tell_me>] <what> ((can|should|may) i|i (can|should)) (say|ask [you] [about|to do])
      (how can you (help|assist) [me|us]|what do you do|what are you (for|good at|capable of))
      (<what_is>|list|tell me) your (features|skills|abilities|capabilities|commands)
    examples: |
      What can you do?
      Help
      So what does this thing do?
      What are you actually good for?
      How do I use you?
      How does this thing work then?
      I don't know what to ask you
      Show me what you can do
      Give me some ideas of what to ask
      What else do you do?
      What tricks do you know?
      Tell Grandma what you can do
      What sort of jobs can you do?
      Can you do anything useful?
      What commands do you understand?
      Remind me what you can do
      What have you got to offer?
      Go through your features
      What am I meant to say to you?
      Is there anything else you can do?
leaves: |
  What can you do with stale bread?
  What can you do about a wasp sting?
  What can you do in Leeds on a Sunday?
  What can I do about damp?
  What should I say to my boss?
  What should I ask the doctor?
  What do you do with leftover rice?
  What does a vet do?
  How does a microwave work?
  Help me with my homework
  Can you help me with fractions?
  Help, the pan's on fire
  I need help, I've fallen
  Help me choose a film
  What can I cook tonight?
  How do I use a pressure cooker?
  What are you doing?
replies:
  can: "I can {things}."
  model: answer questions
  starter: chat a little
