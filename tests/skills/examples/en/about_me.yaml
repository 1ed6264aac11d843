takes:
  What have you learned about me so far?: {tool: listLocalMemory}
  What do you know about Osk?: {tool: recountLocalMemory, asks: who, subject: Osk}
  What did I tell you about the boiler?: {asks: mentions, subject: the boiler}
