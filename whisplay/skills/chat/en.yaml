# The examples are model-written. docs/extending.md explains the entries.
intents:
  spell:
    # `unsaid` marks words which show that the word to spell was not itself said.
    examples: |
      How do you spell [because](word)?
      How do you spell [rhythm](word)?
      How do you spell [friend](word)
      How do you spell [beautiful](word) again?
      How do you spell [timer](word)?
      How do you spell [shopping](word)?
      How do you spell [eight](word)?
      How do you spell [tomorrow](word)?
      How do you spell [ice cream](word)?
      How do you spell [New Zealand](word)?
      How do you spell [Siobhan](word)?
      How do you spell [remind](word)?
      How do you spell [their](word), as in their house?
      How do you spell [flour](word), like for baking?
      How do you spell the word [island](word)?
      How d'you spell [diarrhoea](word)?
      How do I spell [birthday](word)?
      How do I spell [people](word)
      How would you spell [yacht](word)?
      How do we spell [February](word)?
      Spell [necessary](word)
      Spell [temperature](word)
      Spell [cat](word)
      Spell [forget](word)
      Spell [light](word)
      Spell [twelve](word)
      Spell [volume](word), please
      Spell out [remember](word)
      Spell the word [enough](word)
      Spell [weather](word), the rain kind
      Spell [calendar](word) for my homework
      Spell [dinosaur](word) for me
      Spell me [elephant](word)
      Spell [said](word)
      Can you spell [Wednesday](word) for me?
      Can you spell [Mississippi](word)?
      Could you spell out [restaurant](word)
      Please spell [definitely](word)
      Help me spell [through](word)
      I need to spell [separate](word)
      I can't spell [receipt](word)
      I don't know how to spell [science](word)
      Tell me how to spell [neighbour](word)
      Do you know how to spell [queue](word)?
      How to spell [library](word)
      How is the word [alarm](word) spelled?
      How is [answer](word) spelt?
      How's [lasagne](word) spelt?
      How is [caught](word) spelled
      What's the spelling of [minute](word)?
      What's the right spelling for [accommodate](word)?
      Give me the spelling of [theatre](word)
      What's the correct way to spell [weird](word)?
      Spelling of [vacuum](word)
      Check the spelling of [embarrass](word)
      Is it one c or two in [broccoli](word)?
      Give me the letters in [giraffe](word)
      What letters are in [school](word)?
      [Believe](word), how do you spell that?
      [Parallel](word), how's that spelt?
      I'm writing a card, how do you spell [congratulations](word)?
      Mum says ask you how to spell [castle](word)
      For the crossword, spell [onyx](word)
      Um, how do you spell [which](word)
      Can you spell a word for me?
      Help me with a spelling
      I need a word spelt
      How do you spell [that](unsaid)?
      How do you spell [it](unsaid)?
      Spell [that](unsaid) for me
      Can you spell [it](unsaid)?
      How is [that](unsaid) spelt?
      Spell [my name](unsaid)
      How do you spell [my surname](unsaid)?
      How do you spell [your name](unsaid)?
      How do you spell [her name](unsaid)?
      How do you spell [the capital of Peru](unsaid)?
      How do you spell [cat](word) [in French](unsaid)?
      Spell [thanks](word) [in German](unsaid)
      How do you spell [house](word) [in Spanish](unsaid)
      Spell [banana](word) [backwards](unsaid)
      Can you spell [lemon](word) [backwards](unsaid)?
leaves: |
  Cast a spell
  Tell me a magic spell
  We're in for a cold spell
  I had a dizzy spell
  Orla has a spelling test on Friday
  I'm bad at spelling
  What does c a t spell?
  Why is English spelling so odd?
  How do you pronounce quinoa?
  How do you say cat in French?
  What does necessary mean?
  How many letters are in the alphabet?
answers:
  word: |
    [Because](word)
    [Giraffe](word)
    The word is [tongue](word)
    It's [muscle](word)
    [Autumn](word), please
replies:
  help: spell words
  spelt: "{word}: {letters}."
  between_letters: ", "
  between_words: "; then "
  which: Which word?
