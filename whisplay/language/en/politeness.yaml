# Where the words below may stand. Each is a pattern.
before: '^{words}(?![^\W\u3400-\u9fff]|[''-])[\s,.!:]*'
after: '(?:,? |,){words}(?=\W*$)'

# Around anything that is said.
anywhere:
  before: [hey, hi, hello, ok, okay, oh, um, uh, so, and, but, also, well, actually, please,
    just so you know, just, 'yes', yeah, 'no(?=,)', by the way, 'you know(?! wh| how| about)', fyi,
    for the record, 'you should know(?: that)?', whisplay, jarvis]
  after: [please, thanks, thank you, by the way, '(?<=[.,!] )ok(?:ay)?']

# Around a request. In a statement they have a meaning: "Now I live in Leeds".
asking:
  before: [now, kindly, '(?:can|could|would|will) you please',
    "i(?: want| need|'d like| would like) you to"]
  after: ['(?<=[.,!] )will you']

# Around a command that is matched whole. "Can you remember ...?" may be a real question.
ordering:
  before: ['(?:can|could|would|will) you', is it possible (?:for you )?to, go ahead and,
    "let's", 'all ?right(?=.)', 'sorry(?=.)', 'excuse me(?=.)', 'thanks(?=.)', quickly, "don't forget to(?= remind)"]
  after: [for me, for us, '(?<!from )(?:right now|(?<!right )now)', immediately, instead, will you, would you]
