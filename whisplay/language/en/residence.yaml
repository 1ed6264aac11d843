# A stored fact that says where the speaker lives. Its line breaks do not count.
lives_in: |-
  (?:i|we|(?:the )?user|my home)(?:'m|'re|'ve| am| are| is| have| has)?(?: now| just| recently| currently)?[ ]
  (?:(?:lives?|living|based) (?:in|near)|moved to|(?<=home is )in) (?:an? (?:\w+ ){1,2}in )?(?!an? |my |our )(?:the )?
  (?P<town>[^\W\d].*?)(?:[.!]?$|,? (?:with|and|but|now|since|for|last|in|near|because|these)\b)
