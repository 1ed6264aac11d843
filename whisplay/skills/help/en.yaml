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
      What can you actually do?
      What do you even do?
      What exactly are you for?
      So what is it you actually do
      What exactly can you help with
      What are you even good for
      Do you actually do anything
      What does this thing even do
      What exactly is it that you do
      What can I actually ask you
      What do you actually know how to do
      How do I even use this
      What's the point of you exactly
      Okay so what can this thing really do
      What exactly am I supposed to say
      What can you even help me with
      What can you do with lists
      What can you do with timers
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
  What does yeast actually do?
  What exactly does a midwife do?
  What do you even do with a swede?
  What is cream of tartar actually for?
replies:
  can: "I can {things}."
  model: answer questions
  starter: chat a little
