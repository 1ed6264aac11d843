takes:
  how do you spell because: "Because: B, E, C, A, U, S, E."
  Can you spell ostrich?: O, S, T, R, I, C, H
  How do you spell ice cream?: I, C, E; then C, R, E, A, M
  Can you spell a word for me?: Which word?
leaves: ["How do you spell dog in French?", "How do you spell my name?", Cast a spell]
