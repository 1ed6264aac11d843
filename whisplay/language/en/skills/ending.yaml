# WAKE_WORD_END_KEYWORDS adds the owner's own end words.
end_words: [bye, 'that''s all', that is all, 'that''ll be all', that will be all, stop listening, see you,
  see you later, 'we''re done', nothing else]
# These may stand before or after one.
polite: [ok, okay, all right, thanks, thank you, please, now, for now, 'no']
replies:
  farewell: Goodbye.
