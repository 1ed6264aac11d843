takes:
  Complete mow the lawn on my to-do list: {tool: removeFromList, items: [mow the lawn]}
  Put rice on the shopping list because we're out of it: {tool: addToList, items: [rice]}
  Is jam on the shopping list? Add it if it's not: {tool: addToList, items: [jam]}
  Put pegs on my list named camping: {tool: addToList, list: camping, items: [pegs]}
  Add um, bananas and, uh, bread to the shopping list: {items: [bananas, bread]}
  Add milk, eggs and two tins of tomatoes to the shopping list:
    {tool: addToList, list: shopping, items: [milk, eggs, two tins of tomatoes]}
  Put some fish and chips on our grocery list: {tool: addToList, list: shopping, items: [fish and chips]}
  Add call Sam and Jo and wash the car to my to do list:
    {tool: addToList, list: to-do, items: [call Sam and Jo, wash the car]}
  Add go to the bank to my to-do list: {tool: addToList, list: to-do, items: [go to the bank]}
  Remember to put pegs on the camping list: {tool: addToList, list: camping, items: [pegs]}
  We're out of foil, so put it on the shopping list: {tool: addToList, items: [foil]}
  Start a list called Presents: {tool: addToList, list: presents}
  Take the leeks off the shopping list: {tool: removeFromList, items: [leeks]}
  Cross leeks off my shopping list: {tool: removeFromList, tick: true}
  Is there any jam on the shopping list?: {tool: readList, list: shopping}
  What's left on my to-do list?: {tool: readList, list: to-do}
  Cross out leeks from my shopping list: {tool: removeFromList, tick: true}
  List the items on my shopping list Olly: {tool: readList, list: shopping}
  My shopping list needs sorting into aisles: I can only add
  Add rice, no sorry, pasta: {items: [pasta]}
  Add butter but not cheese: {items: [butter]}
  Which lists have we got?: {tool: readList}
  Add that to the shopping list: What shall I add
  Somebody said to put lard on the shopping list: {tool: addToList, items: [lard]}
  Take away the leeks from my shopping list: {tool: removeFromList, items: [leeks]}
  Read my full to-do list: {tool: readList, list: to-do}
  Show me my list of outstanding tasks: {tool: readList, list: to-do}
  I need to sweep up, put it on my to do list: {tool: addToList, list: to-do, items: [sweep up]}
  Make sure jam is on the shopping list: {tool: addToList, items: [jam]}
  Delete leeks from my shopping list and add jam to the shopping list: {tool: removeFromList, items: [leeks]}
  Remind me of the things on my shopping list: {tool: readList, list: shopping}
  What does the shopping list say at the moment?: {tool: readList, list: shopping}
  For the shopping list, add jam as well: {tool: addToList, items: [jam]}
  Put foil on the shopping list, we're out of it: {tool: addToList, items: [foil]}
  Update the shopping list and delete leeks: {tool: removeFromList, items: [leeks]}
  What do I have to do next, according to my to-do list?: {tool: readList}
  Read off the shopping list: {tool: readList, list: shopping}
  On the shopping list, did I put jam?: {tool: readList}
  We have run out of washing-up liquid: {tool: addToList, list: shopping, items: [washing-up liquid]}
  Let me hear the things I wrote down to buy: {tool: readList, list: shopping}
  Get that last one off the list: You have no lists yet
  Set me up a list for the party: {tool: addToList, list: party}
leaves:
  - Add the ingredients for scones to the list
  - We're out of time
  - What's on the bestseller list?
  - Put me on the guest list
  - Don't add milk to my shopping list
  - Make a list of the planets
  - Add this song to my play list
  - Check the oven
  - Put that song on my road list
