takes:
  What have you learned about me so far?: {tool: listLocalMemory}
