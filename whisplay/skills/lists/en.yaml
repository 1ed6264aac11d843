# The examples are model-written. docs/extending.md explains the entries.
# An `item` is a thing, and a `chore` is something to do. `implied` marks words that stand for a
# list, and `that` words that stand for the last turn's items.
entities:
  list_word: list, lists, checklist, checklists, to-do, to-dos, todo, todos
  usual_list:
    shopping: shopping, grocery, groceries, supermarket, things to buy, food, food shop, food shopping,
      grocery shopping, grocery store, big shop, weekly shop, shop, store, to buy
    to-do: to do, to dos, to do's, todo, todos, task, tasks, things to do, job, jobs, chore, chores,
      errands
  list_place: {1: "first, top", 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh,
    8: eighth, 9: ninth, 10: tenth, -1: "last, bottom"}
  # Whatever a supermarket sells.
  food: >-
    apple, apples, apricots, avocado, avocados, banana, bananas, berries, blackberries,
    blueberries, cherries, clementines, coconut, dates, figs, fruit, grapefruit, grapes, kiwis,
    lemon, lemons, lime, limes, mango, mangoes, melon, nectarines, oranges, peaches, pear, pears,
    pineapple, plums, raisins, raspberries, rhubarb, satsumas, strawberries, sultanas, watermelon,
    asparagus, aubergine, aubergines, beans, beetroot, broccoli, cabbage, carrot, carrots,
    cauliflower, celery, chillies, corn, courgette, courgettes, cucumber, eggplant, garlic,
    ginger, kale, leek, leeks, lettuce, mushroom, mushrooms, okra, onion, onions, spring onions,
    parsnips, peas, peppers, plantain, potato, potatoes, sweet potatoes, pumpkin, radishes, salad,
    spinach, sprouts, sweetcorn, tomato, tomatoes, turnips, veg, vegetables, yams, zucchini,
    basil, chives, cilantro, cinnamon, coriander, cumin, curry powder, herbs, mint, nutmeg,
    oregano, paprika, parsley, pepper, rosemary, salt, thyme, turmeric, vanilla,
    milk, oat milk, almond milk, soy milk, coconut milk, butter, margarine, cheese, cheddar, feta,
    halloumi, mozzarella, parmesan, ricotta, cream, sour cream, cream cheese, ice cream, custard,
    yoghurt, yoghurts, yogurt, egg, eggs, lard, ghee, tofu, hummus, half and half,
    bacon, beef, burgers, chicken, chicken breasts, chicken thighs, chorizo, ham, hot dogs, lamb,
    meat, meatballs, mince, ground beef, pork, pork chops, salami, sausage, sausages, steak,
    turkey, cod, fish, fish fingers, haddock, prawns, salmon, sardines, shrimp, tuna,
    bread, bagels, baguette, buns, cake, croissants, crumpets, loaf, muffins, naan, pastry, pie,
    pies, pitta, rolls, sourdough, tortillas, wraps, pizza, chips, fries, fish and chips,
    mac and cheese,
    baked beans, baking powder, baking soda, breadcrumbs, cereal, chickpeas, cocoa, cornflakes,
    cornflour, couscous, dal, flour, granola, lentils, muesli, noodles, oats, pasta, porridge,
    quinoa, ravioli, rice, soup, spaghetti, stock cubes, sugar, yeast,
    capers, chutney, gravy, honey, jam, jelly, ketchup, marmalade, mayo, mayonnaise, mustard, oil,
    olive oil, olives, passata, peanut butter, pesto, pickle, pickles, salsa, sauce, soy sauce,
    syrup, vinegar,
    almonds, biscuits, candy, cashews, chocolate, cookies, crackers, crisps, marshmallows, nuts,
    peanuts, popcorn, pretzels, snacks, sweets, walnuts, salt and vinegar, cheese and onion,
    beer, cider, coffee, cola, decaf, gin, juice, apple juice, orange juice, lemonade, soda,
    sparkling water, bottled water, squash, tea, tea bags, teabags, tonic, wine,
    baby food, formula, cat food, cat litter, dog food, diapers, nappies, wipes, batteries,
    bin bags, bin liners, trash bags, bleach, candles, cling film, plastic wrap, detergent,
    dish soap, dishwasher tablets, fabric softener, foil, baking paper, kitchen roll, light bulbs,
    matches, napkins, paper towels, sponges, tissues, loo roll, toilet paper, toilet roll,
    washing powder, washing-up liquid,
    conditioner, cotton wool, dental floss, deodorant, mouthwash, paracetamol, ibuprofen,
    plasters, razors, shampoo, shower gel, soap, sun cream, sunscreen, tampons, toothbrush,
    toothpaste, aspirin, antihistamines, vitamins, cough syrup, cough mixture, throat lozenges,
    eye drops, hand wash, hand soap, moisturiser, laundry detergent, washing up liquid,
    Calpol, Nurofen, Lemsip, Gaviscon, Rennies, Sudocrem, Piriton, Strepsils, Savlon, Tylenol, Advil,
    Benadryl, Tums, Band-Aids, Panadol, Kleenex, Pampers, Q-tips, Glad Wrap, Ziploc bags,
    Marmite, Vegemite, Nutella, Weetabix, Weet-Bix, Cheerios, Milo, Tim Tams, Oreos, Ribena, Bovril,
    Lurpak, Branston, Hobnobs, Doritos, Pringles, Coke, Pepsi, Gatorade, Fairy Liquid, Persil, Dettol,
    Domestos, Windex, Clorox, Febreze, Sellotape, Blu Tack, Vaseline, Germolene, Bonjela, Imodium, Zyrtec,
    Claritin, Motrin, NyQuil, Pepto-Bismol, Neosporin, Huggies, Vicks, Berocca,
    medicine, pills, capsules, lozenges, ointment, lotion, bandages, antiseptic, antacids, painkillers,
    freezer bags, sandwich bags, hoover bags, rubbish bags, garbage bags, dishcloths, cleaner, descaler,
    rinse aid, polish, air freshener, firelighters, charcoal, stamps, envelopes, tape, glue, hairspray
rules:
  list: "[<the>] ({list:usual_list}|{list:list_name}) list"
  read: "(read|show|tell|give|open|check|display|list|recite) [me|us] [out|back|off]"
intents:
  add:
    templates: |
      (add|put|stick|pop) [some|more] {item:food} (to|on|onto) (<list>|<the> list)
    examples: |
      Add [milk](item), [eggs](item) and [two tins of tomatoes](item) to the [shopping](list) list
      Add [milk](item) and [bread](item) to the [shopping](list) list
      Add [milk](item) [eggs](item) [butter](item) and [cheese](item) to the list
      add [carrots](item) [onions](item) [celery](item) to my [shopping](list) list
      Add [apples](item), [pears](item), [kitchen roll](item) and [a birthday card](item) to the [shopping](list) list
      Add um, [bananas](item) and, uh, [bread](item) to the [shopping](list) list
      Put er [ketchup](item) and erm [mayo](item) on the list
      Add [two and a half litres of milk](item) and [bread](item) to the [shopping](list) list
      Add [one and a half kilos of potatoes](item) and [a cabbage](item)
      Put [a pound and a half of mince](item) on the list
      Add [a hundred and fifty grams of almonds](item) and [sugar](item) to the list
      Add [three and a half metres of ribbon](item) to the [craft](list) list
      Add [pork and apple sausages](item) to the [shopping](list) list
      Add [leek and potato soup](item) and [rolls](item) to the [shopping](list) list
      Put [salt and vinegar crisps](item) on the list
      Add [a steak and kidney pie](item) to the [shopping](list) list
      We [need](implied=shopping) [tomato and basil sauce](item)
      Add [honey and lemon lozenges](item) and [tissues](item)
      Put [a ham and pineapple pizza](item) and [garlic bread](item) on the [shopping](list) list
      Add [chicken and mushroom pies](item) to the list
      Add [fruit and nut chocolate](item)
      Add [pea and ham soup](item)
      Add [tomato and lentil soup](item) to the list
      Put [chicken and sweetcorn soup](item) and [noodles](item) on the list
      Add [pumpkin and ginger soup](item) to the [shopping](list) list
      Add [pork and leek sausages](item)
      Put [beef and chorizo burgers](item) on the list
      Add [lamb and rosemary sausages](item) and [buns](item) to the list
      Add [cheese and bacon burgers](item) to the list
      Put [apple and mango juice](item) on the list
      Add [coffee and walnut cake](item) to the [shopping](list) list
      Add [chicken and leek pie](item) and [peas](item)
      Add [lemons](item) [limes](item) and [mint](item)
      add [bread](item) [milk](item) and [eggs](item)
      add [pears](item) [grapes](item) [bananas](item) to the list
      we [need](implied=shopping) [rice](item) [pasta](item) and [tuna](item)
      put [tea](item) [coffee](item) and [squash](item) on the [shopping](list) list
      Add [shoe horn](item) and [insoles](item)
      Add [nail varnish](item) and [emery boards](item) to the list
      Put [wrapping paper](item) and [ribbon](item) on the list
      Add [butter](item) but not cheese
      Put [apples](item) on the list, not pears
      Add rice, no sorry, [pasta](item)
      Add lemons, I mean [limes](item), to the list
      Put ham, no wait, [salami](item) on the [shopping](list) list
      We're nearly [out of](implied=shopping) [Sudocrem](item)
      We're [out of](implied=shopping) [Ribena](item)
      We're almost [out of](implied=shopping) [birdseed](item)
      We've [run out of](implied=shopping) [antihistamines](item)
      We're [out of](implied=shopping) [printer ink](item)
      We [need](implied=shopping) more [Calpol](item)
      We [need](implied=shopping) more [Dettol](item)
      We [need](implied=shopping) more [sandwich bags](item)
      We [need](implied=shopping) more [hay fever tablets](item)
      We [need](implied=shopping) some more [Persil](item)
      We [need](implied=shopping) more [envelopes](item)
      I [need](implied=shopping) more [contact lens solution](item)
      We'll [need](implied=shopping) more [charcoal](item)
      We [need](implied=shopping) more [hoover bags](item) and [descaler](item)
      We [need](implied=shopping) [Tylenol](item)
      We [need](implied=shopping) [Windex](item)
      We [need](implied=shopping) some [Imodium](item)
      We [need](implied=shopping) [Fairy Liquid](item) and [Brillo pads](item)
      We're running [low on](implied=shopping) [Tim Tams](item)
      We're running [low on](implied=shopping) [Zyrtec](item)
      We're [low on](implied=shopping) [rinse aid](item)
      We're getting [low on](implied=shopping) [Gatorade](item)
      We've [run out of](implied=shopping) [Vaseline](item)
      Stick some [crumpets](item) and [Marmite](item) on the [shopping](list) list
      Put some [bagels](item) and [Philadelphia](item) on the [shopping](list) list
      Pop some [pears](item) and [Hobnobs](item) on the list
      Stick [rolls](item) and [Branston](item) on the [shopping](list) list
      Chuck some [limes](item) and [Doritos](item) on the [grocery](list) list
      Throw some [chips](item) and [Sprite](item) on the [grocery](list) list
      Chuck [Vegemite](item) on the [Woolies](list) list
      Chuck [snags](item) on the [Coles](list) list
      Bung [screws](item) on the [Bunnings](list) list
      Throw [paper plates](item) on the [Costco](list) list
      Whack [Milo](item) on the [Aldi](list) list
      Put [beef and onion pies](item) on the list
      Add [lemon and ginger tea](item) and [honey](item) to the list
      Add [bread](item) and [garlic and herb butter](item)
      We're [out of](implied=shopping) [oat and raisin cookies](item)
      Put [chilli and lime crisps](item), [beer](item) and [nuts](item) on the [shopping](list) list
      Add [strawberry and banana yoghurts](item) to the [shopping](list) list
      Add [sage and onion stuffing](item) to the list
      We [need](implied=shopping) [turkey and cranberry rolls](item)
      Add [milk](item) and [cat food](item)
      Add [ham](item) and [red peppers](item)
      Add [butter](item) and [frozen peas](item) to the list
      Add [eggs](item) and [smoked bacon](item)
      Add [eggs](item) and [peanut butter](item) to the list
      Add [bananas](item) and [brown bread](item) to the [shopping](list) list
      Add [a trowel](item), [twine](item) and [slug pellets](item)
      Add [a notebook](item) and [felt tips](item)
      We [need](implied=shopping) [compost](item)
      We [need](implied=shopping) [Blu Tack](item) and [drawing pins](item)
      We [need](implied=shopping) more of those [little yoghurts](item)
      I need to [get](implied=shopping) [a card for Nan](item)
      The kids have [eaten all](implied=shopping) the [crackers](item)
      Dad's [drunk all](implied=shopping) the [apple juice](item)
      We've got [no more](implied=shopping) [mustard](item)
      We don't [have any](implied=shopping) [carrots](item)
      We've only got one [egg](item) [left](implied=shopping)
      Stick [apple and blackcurrant squash](item) on the [shopping](list) list
      Add [spinach and ricotta ravioli](item) to my [grocery](list) list
      Put some [fish and chips](item) on our [grocery](list) list
      Add [mac and cheese](item) and [half and half](item) to the [grocery](list) list
      Add [pork](item) and [apples](item) to the [shopping](list) list
      Add [cheese](item) and [orange juice](item) to the [shopping](list) list
      Add [ham](item) and [chicken thighs](item) to the list
      Put [butter](item) and [tomato soup](item) on the list
      Add [rice](item) and [olive oil](item)
      Add [salt](item) and [pepper](item) to the [shopping](list) list
      Add [beans](item) to the [shopping](list) list
      Add [beanie](item) to the [shopping](list) list
      Add [2 eggs](item) to the [shopping](list) list
      Add [6 AA batteries](item) and [a 40 watt bulb](item) to the [shopping](list) list
      Add [plum tomatoes](item) to the list
      Add [pegs](item) to the list
      Add [ice cream](item) to the [shopping](list) list
      Add [teabags](item)
      Add [jam](item)
      Add [oat milk](item) please
      Add [washing powder](item) and [bleach](item)
      Add some [grapes](item)
      Add [a dozen eggs](item)
      Add [shoelaces](item)
      Add [gochujang](item), [za'atar](item) and [nigella seeds](item)
      Add [Marmite](item) and [Weetabix](item) for the kids
      Put [coffee](item) down
      Put down [lemons](item) and [limes](item)
      Write down [flour](item), [yeast](item) and [caster sugar](item)
      Jot down [parsley](item) for the [shop](implied=shopping)
      Pop [loo roll](item) on the list, would you
      Can you stick [bin bags](item) on the list
      Chuck [a couple of avocados](item) on the [shopping](list) list
      Could you put [cat food](item) and [cat litter](item) on the [shopping](list) list for me
      Be a dear and put [my denture tablets](item) on the [shopping](list) list
      Can I have [chocolate buttons](item) on the [shopping](list) list
      I want [Coco Pops](item) on the list
      Mum says put [fish fingers](item) on the list
      Somebody said to put [lard](item) on the [shopping](list) list
      I'd like [sourdough](item) added to the [grocery](list) list
      I need [paper towels](item) put on my [shopping](list) list
      [Cucumber](item) on the list please
      [Olives](item) and [feta](item) for the [shopping](list) list
      [Sellotape](item) needs to go on the list
      [Nappies](item) should be on the [shopping](list) list, put them on
      [Shopping](list) list, [butter](item)
      [Shopping](list) list add [spring onions](item) and [ginger](item)
      For the [shopping](list) list, add [jam](item) as well
      On my [grocery](list) list put [tortillas](item), [salsa](item) and [sour cream](item)
      Add to the [shopping](list) list [mustard](item) and [a jar of capers](item)
      Add to my list [printer ink](item)
      Update my [shopping](list) list with [cereal](item)
      Include [sparkling water](item) in the [groceries](list)
      Add [crumpets](item) to the [shopping](list)
      Put [prawns](item) on the [big shop](list)
      Make sure [jam](item) is on the [shopping](list) list
      Make sure [dog biscuits](item) go on the list
      Don't forget to put [stamps](item) on the list
      Remember to put [pegs](item) on the [camping](list) list
      Before I forget, add [toothpaste](item) to the list
      Put [rice](item) on the [shopping](list) list because we're out of it
      Put [foil](item) on the [shopping](list) list, we're out of it
      Add [candles](item) to the [shopping](list) list for Saturday
      Add [cream](item) to the list, I need it for the trifle
      Add [honey](item) to the [shopping](list) list if it isn't there already
      Is [jam](item) on the [shopping](list) list? Add it if it's not
      If [yogurt](item) isn't on my [grocery](list) list, please add it
      We're [out of](implied=shopping) [foil](item), so put it on the [shopping](list) list
      I'm [out of](implied=shopping) [shampoo](item) so can you add it to my [shopping](list) list
      The [ketchup](item) is nearly empty, add it to the list
      We [need](implied=shopping) [onions](item), stick them on the list
      We're [out of](implied=shopping) [milk](item)
      We're [out of](implied=shopping) [eggs](item) and [butter](item)
      We're all [out of](implied=shopping) [dishwasher tablets](item)
      We are completely [out of](implied=shopping) [coffee](item) again
      I'm [out of](implied=shopping) [deodorant](item)
      [Out of](implied=shopping) [bread](item)
      We're nearly [out of](implied=shopping) [olive oil](item)
      Looks like we're [out of](implied=shopping) [firelighters](item)
      We have [run out of](implied=shopping) [washing-up liquid](item)
      We've [run out of](implied=shopping) [teabags](item), [sugar](item) and [biscuits](item)
      We just [ran out of](implied=shopping) [cling film](item)
      We're running [low on](implied=shopping) [pasta](item)
      Getting [low on](implied=shopping) [nappies](item) and [wipes](item)
      We're [short of](implied=shopping) [potatoes](item)
      There's no [cheese](item) [left](implied=shopping)
      No [orange juice](item) [left](implied=shopping)
      There isn't any [cereal](item) [left](implied=shopping)
      We haven't got any [garlic](item) [left](implied=shopping)
      We've [finished](implied=shopping) the [marmalade](item)
      Someone's [finished](implied=shopping) the [peanut butter](item)
      I've [used up](implied=shopping) the [flour](item)
      I just used [the last of](implied=shopping) the [soy sauce](item)
      That's [the last of](implied=shopping) the [rice](item)
      The [milk](item)'s [run out](implied=shopping)
      The [bananas](item) are [all gone](implied=shopping)
      We [need](implied=shopping) [milk](item)
      We [need](implied=shopping) more [toilet paper](item)
      We [need](implied=shopping) [bread](item), [ham](item) and [tomatoes](item)
      We're going to [need](implied=shopping) some [lemons](item)
      We [need](implied=shopping) [a new mop head](item)
      Oh we also [need](implied=shopping) [light bulbs](item)
      We could [do with](implied=shopping) some more [apples](item)
      We need to [buy](implied=shopping) [sun cream](item)
      I need to [buy](implied=shopping) [razor blades](item) and [shaving foam](item)
      We must [get](implied=shopping) some [porridge oats](item)
      Need to [get](implied=shopping) [stock cubes](item) next time we're at the shop
      Put [pegs](item) on my list named [camping](list)
      Add [tent poles](item), [a mallet](item) and [the blue torch](item) to the [camping](list@list_name) list
      Put [passports](item) and [phone chargers](item) on the [packing](list@list_name) list
      Add [Auntie Jean](item) and [Uncle Raj](item) to the [Christmas card](list) list
      Put [a Lego dragon](item) on my [birthday](list) list
      Add [The Hobbit](item) to my [reading](list) list
      Add [wood glue](item) to the [hardware store](list) list
      Put [balloons](item) on the list for the [party](list)
      Add [Lisbon](item) to our list of [places to visit](list)
      Add [swimming goggles](item) to [holiday](list@list_name)
      Add [plasters](item) to a new list called [first aid](list)
      Add [call James](chore)
      Add [call Jamie](chore) to the list
      Add [ring the dentist](chore)
      Add [pay £20](chore) to the [to-do](list) list
      Add [pay $35 to the window cleaner](chore) to my [to-do](list) list
      Add [mow the lawn](chore) to the list
      Put [clean the oven](chore) on the list
      Put [descale the kettle](chore) on my list
      Stick [book the MOT](chore) on the list
      Add [fix the gate](chore) and [paint the shed](chore)
      Add [water the tomatoes](chore) to the list
      Add [defrost the chicken](chore) to my list
      Add [hoover the stairs](chore)
      Add [remove the wallpaper](chore) to my [to-do](list) list
      Add [tidy the shed](chore) and [remove the ivy](chore) to the [to-do](list) list
      Add [feed the fish](chore)
      Add [ring Grandad](chore)
      Put [chase the refund](chore) on the list
      Add [order the turkey](chore) to my list
      Add [call Sam and Jo](chore) and [wash the car](chore) to my [to do](list) list
      Add [email Priya and Tom about the trip](chore) to my [to-do](list) list
      Put [wash and iron the uniforms](chore) on the [jobs](list) list
      Add [renew my passport](chore), [cancel the gym](chore) and [post the parcel](chore) to my [to-do](list) list
      Add [go to the bank](chore) to my [to-do](list) list
      Add [take the bottles to the recycling](chore) to the [to-do](list) list
      Add [put the bins out](chore) to the [chores](list) list
      Put [pick up the dry cleaning](chore) on my [todo](list) list
      Add [laundry](chore) to the [to-do](list) list
      Please put [cleaning the gutters](chore) on my list of [things to do](list)
      Add [buy a present for Leo](chore) to my [tasks](list)
      Put [change the beds](chore) on my [to-dos](list) for tomorrow
      On my [to do](list) list, add [bleed the radiators](chore)
      Add to my [task](list) list [sort out the insurance](chore)
      I need to [sweep up](chore), put it on my [to do](list) list
      I have to [return the library books](chore), so add that to the list
      Make a note on my [to-do](list) list to [phone the school](chore)
      Add the chore of [emptying the dishwasher](chore) to my list
      New [job](implied=to-do), [oil the back door](chore)
      Add a [task](implied=to-do) to [check the tyres](chore)
      Another thing [to do](implied=to-do): [clear out the garage](chore)
      Add [that](that) to the [shopping](list) list
      Add something to my list
      Put [this](that) on the list
      Can you add an item to my [to-do](list) list
      I want to add a few things to the [shopping](list) list
      Add to the list
      I've got some more things for the [camping](list@list_name) list
      Update my list
      Put [them](that) on the [camping](list@list_name) list too
      Add [it](that) to my list
      Put [that](that) on my [to-do](list) list
      Add [those](that) to the [grocery](list) list
      Add something to the list
      Put another thing on the [shopping](list) list
    after:
      lists.add lists.create lists.swap: |
        And [eggs](item)
        And [bread](item)
        And [butter](item) and [jam](item)
        And some [mushrooms](item)
        And [a bag of ice](item)
        Oh and [kitchen roll](item)
        Oh, and [sleeping bags](item)
        Also [dental floss](item)
        Plus [two red peppers](item)
        [Cheese](item) too
        [Wellies](item) as well
        [Bananas](item)
        [Yoghurt](item), [berries](item) and [granola](item)
        And [matches](item) while you're at it
        Better get [tonic](item) too
        And don't forget [the map](item)
        And [ring the vet](chore)
        And [wash the windows](chore)
        Also [book a haircut](chore)
        Also [take the cat to the vet](chore)
        And [get the boiler serviced](chore)
        And [drop the forms in at school](chore)
        And [a head torch](item)
        And [gaffer tape](item)
        And [sun glasses](item)
        And [woolly hats](item)
        And [spare keys](item)
        Also [take the bike in for repair](chore)
        Also [sort the loft out](chore)
        And [pay the gas bill](chore) too
      lists.add lists.create lists.read: |
        [Bin bags](item)
        [Toothpaste](item)
        [Sunscreen](item)
        [Kitchen roll](item)
        [Light bulbs](item)
        [Shampoo](item) and [razors](item)
        [Paracetamol](item)
        [Lemons](item)
        [Cat food](item)
        [Phone charger](item)
        [Passports](item)
        [Towels](item)
        [Sellotape](item)
        [Birthday candles](item)
        [Swimmers](item), [thongs](item) and [a hat](item)
        [Socks](item), [pants](item) and [pyjamas](item)
        [Goggles](item) and [armbands](item)
        [Pens](item), [glue](item) and [a ruler](item)
        [Screws](item) and [wall plugs](item)
        [A torch](item)
        [A pack of cards](item)
        [Two pillows](item)
        [Some string](item)
        [Insect repellent](item)
        [Walking boots](item)
        [Water bottles](item)
        [Paper cups](item) and [straws](item)
        [Hair dryer](item)
        [Stamps](item)
        [Raincoats](item)
        [Dishcloths](item)
        [Clothes pegs](item)
        [Batteries](item)
        [Envelopes](item)
        [Slippers](item)
        [Cotton buds](item)
      lists: |
        Put [bread](item) on there too
        Stick [a tin opener](item) on it
        Add [string](item) to it
        Add [tidy the loft](chore) to that as well
      lists.has lists.remove lists.tick: |
        Add [it](that) then
        Well put [it](that) on
        Can you add [them](that)
        Add [some](that) please
        Put [it](that) back on
  swap:
    examples: |
      Change [milk](old@list_item) to [oat milk](item) on the [shopping](list) list
      Swap the [white bread](old@list_item) for [brown bread](item)
      Replace [butter](old@list_item) with [margarine](item) on the list
      On the list, change [apples](old@list_item) to [six green apples](item)
      Put [limes](item) on the list instead of [lemons](old@list_item)
      Add [decaf](item) instead of the [coffee](old@list_item)
      Change [call Ann](old@list_item) to [text Ann](chore) on my [to-do](list) list
      Swap [torch](old@list_item) for [lantern](item) on the [camping](list@list_name) list
      Change the [milk](old@list_item) to [four pints](item)
      Make the [lemons](old@list_item) [six](item) on the list
      Change [eggs](old@list_item) to [two dozen](item) on the [shopping](list) list
      Make it [three tins](item) of the [tomatoes](old@list_item) on the list
    after:
      lists.add lists.swap: |
        Make that [oat milk](item)
        Actually make it [a dozen eggs](item)
        Make that [two loaves of bread](item)
        Make that [two boxes of tissues](item)
        Make it [three bags of compost](item)
        Better make that [four tins of beans](item)
        Actually make that [six lemons](item)
        Make that [two packs of batteries](item)
        Actually make it [three](item)
        Make that [two](item)
        Better make it [four](item)
        Make that [two boxes](item)
        Make it [six pints](item)
        No, [two bottles](item)
        Actually we need [three packets](item)
        Change that to [a dozen](item)
        No, [brown rice](item)
        No, I said [peas](item)
        No I meant [pesto](item)
        No I said [ham](item)
        I meant [wholemeal flour](item)
        Actually, make that [lime juice](item)
        Change that to [green tea](item)
        Sorry, I meant [red onions](item)
        I mean [unsalted butter](item)
        [Pears](item) instead
        Not [peas](old@list_item), [cheese](item)
        Not [flowers](old@list_item), [flour](item)
        [Rice](item), not [ice](old@list_item)
        I said [leeks](item) not [leaks](old@list_item)
  move:
    examples: |
      Move the [batteries](item@list_item) to the [hardware](list) list
      Move the [gloves](item@list_item) to the [shopping](list) list
      Move [eggs](item@list_item) over to my [Costco](list@list_name) list
      Move [plasters](item@list_item) from the [packing](from@list_name) list to the [shopping](list) list
      Move [milk](item) from the [to-do](from) list to the [shopping](list) list
      Move [pegs](item@list_item) and [string](item@list_item) onto the [camping](list@list_name) list
      Can you move [ring the vet](item@list_item) to my [to-do](list) list
      Move the [sun cream](item) to the [holiday](list) list
      Shift the [compost](item@list_item) to the [garden](list) list
      Transfer [nappies](item@list_item) from [shopping](from) to the [chemist](list) list
      Switch the [candles](item@list_item) over to the [party](list@list_name) list
      The [screws](item@list_item) belong on the [DIY](list) list, move them
      Move [paint](item@list_item) off the [shopping](from) list and onto the [DIY](list@list_name) list
      Move the [foil](item@list_item) to the other list
      Move [rice](item@list_item) to a different list
      Can you move [that](that) to the [camping](list@list_name) list
      Move [those](that) to the [grocery](list) list
    after:
      lists: |
        Move [it](that) to [packing](list@list_name)
        No, [that](that) should be on the [to-do](list) list
        Wrong list, move [it](that) to the [hardware](list) list
        Put [that](that) on the [party](list) list instead
        Move the [torch](item@list_item) to [camping](list@list_name)
  join:
    after:
      lists.add lists.split: |
        That's one thing
        No, that's all one item
        It's one thing, not two
        No it's one thing
        They're the same thing, join them
        Keep it as one
        Those go together
        That was meant to be a single item
  split:
    after:
      lists.add lists.join: |
        That's two things
        No, those are separate
        They're two different items
        Split them up
        No it's two things
        Put them on separately
  remove:
    templates: |
      (remove|delete|take) [the] {item:list_item} (from|off [of]) (<list>|<the> list)
    examples: |
      Take the [leeks](item) off the [shopping](list) list
      Take [milk](item@list_item) and [tomatoes](item@list_item) off the list
      Take [cream](item) off the [shopping](list) list
      Take the [eggs](item@list_item) off
      Take off the [crisps](item@list_item)
      Take away the [leeks](item) from my [shopping](list) list
      Remove [eggs](item@list_item)
      Remove the [bread](item@list_item)
      Remove the [milk](item@list_item)
      Delete the [apples](item@list_item)
      Take [butter](item@list_item) off
      Remove [call James](item@list_item)
      Remove [rice](item@list_item) and [pasta](item@list_item)
      Delete [bananas](item@list_item)
      Remove [cereal](item) from my [shopping](list) list
      Remove [ham](item@list_item), [cheese](item@list_item) and [pickle](item) from the [grocery](list) list
      Remove [pork and apple sausages](item@list_item) from the list
      Delete [wash the car](item@list_item) from my [to-do](list) list
      Take [pay £20](item@list_item) off the [to-do](list) list
      Take [going to the tip](item) off my list of [things to do](list)
      Erase [dentist](item) from the [to do](list) list
      Drop the [wine](item@list_item) from the list
      Get rid of [sprouts](item@list_item) on the [shopping](list) list
      Get rid of the [crumpets](item@list_item)
      Get rid of the [batteries](item@list_item)
      Get rid of the [tent pegs](item@list_item)
      You can get rid of the [ham](item@list_item)
      Oh, get rid of the [sellotape](item@list_item), I found some
      Get rid of [bleach](item@list_item) and [sponges](item@list_item)
      Can you get rid of the [birthday card](item@list_item)
      Ditch the [kale](item@list_item)
      Take the [hat](item@list_item) off
      Take the [towels](item@list_item) off
      Scrap the [fizzy drinks](item@list_item) from the list
      Cancel the [salmon](item@list_item) on the [shopping](list) list
      Knock [biscuits](item@list_item) off the list
      Can you get [Uncle Bob](item) off the [wedding](list@list_name) list
      Take the [mallet](item@list_item) out of the [camping](list@list_name) list
      From the [shopping](list) list remove [two tins of tomatoes](item@list_item)
      Update the [shopping](list) list and delete [leeks](item)
      We don't need [butter](item@list_item) any more
      We don't need the [onions](item@list_item) after all
      No need for [sugar](item@list_item), I found some
      We've got plenty of [rice](item@list_item), take it off the list
      I no longer need [batteries](item) on my list
      I don't want [broccoli](item@list_item) on the list
      [Lemons](item@list_item) can come off the list
      [Coffee](item@list_item) shouldn't be on the list
      Remove item [three](place) from the list
      Delete number [2](place) on my [to-do](list) list
      Get that [last](place) one off the list
      Take the [first](place) thing off the [shopping](list) list
      Remove the [second](place) item
      Take [that](that) off the list
      Remove an item from my list
      Take [it](that) off the [shopping](list) list
      Remove [that](that) from my list
      Take [them](that) off the list
      Delete something from the list
      Remove the [last](place) entry
      Delete item [five](place)
      I want to take something off the [shopping](list) list
      Delete [this entry](that) from the list
    after:
      lists: |
        Actually not [eggs](item@list_item)
        Not the [bread](item@list_item)
        Actually no [cheese](item@list_item)
        No, not [milk](item@list_item), we've got some
        Oh wait, we have [butter](item@list_item)
        Forget the [crisps](item@list_item)
        Never mind the [yoghurt](item@list_item)
        Don't bother with the [rolls](item@list_item)
        Never mind about [lemons](item@list_item)
        Scratch the [jam](item@list_item)
        Skip the [wine](item@list_item)
        Leave out the [pegs](item@list_item)
        Lose the [olives](item@list_item)
        Take [it](that) off
        Take [that](that) off again
        Remove [those](that)
        Delete the [last](place) one
      lists.remove: |
        And the [eggs](item@list_item)
        And [bread](item@list_item)
        The [ham](item@list_item) too
        [Pears](item@list_item) as well
  tick:
    templates: |
      (tick|cross) (off [the] {item:list_item}|[the] {item:list_item} off)
    examples: |
      Tick off [tomatoes](item)
      Tick off [eggs](item@list_item) and [milk](item@list_item)
      Tick the [bread](item@list_item) off
      Tick [buying milk](item) off the [shopping](list) list
      Tick [buying bread](item) off the list
      Cross [buying eggs](item) off the [to-do](list) list
      Tick [getting milk](item) off my list
      Cross [leeks](item) off my [shopping](list) list
      Cross out [leeks](item) from my [shopping](list) list
      Cross off [ring the bank](item@list_item)
      Check off [paper towels](item@list_item) on the [grocery](list) list
      Check [laundry](item@list_item) off my [to do](list) list
      You can cross [clean the oven](item@list_item) off the list
      Mark [book the MOT](item@list_item) as done
      Mark the [apples](item@list_item) as bought
      Mark [homework](item) complete on my [task](list) list
      Complete [mow the lawn](item) on my [to-do](list) list
      I've got the [milk](item@list_item)
      I've bought the [nappies](item@list_item) and the [wipes](item@list_item)
      I picked up the [stamps](item@list_item) already
      Got the [coffee](item@list_item), tick it off
      We got the [napkins](item@list_item)
      Got the [sponges](item@list_item)
      Just bought [a lightbulb](item@list_item)
      We bought [potatoes](item@list_item), cross them off
      I've done the [ironing](item@list_item)
      I did the [washing up](item@list_item)
      I did the [recycling](item@list_item) this morning
      I've done the [garage](item)
      I've finished the [tax return](item@list_item)
      The [shed](item) is done
      The [laundry](item@list_item)'s done
      That's the [windows](item) done
      I've rung the [dentist](item), you can tick that off
      I've phoned the [council](item), that's done
      We've sorted the [insurance](item), cross it off
      I've [washed the car](item@list_item), tick it off
      I finished [painting the fence](item), so cross it off my [to-do](list) list
      [Post the parcel](item@list_item) is done
      The [hoovering](item@list_item) is done, tick that off
      Tick off the [first](place) one
      Cross off number [four](place)
      Tick [everything](all) off the [shopping](list) list
      I've bought [everything](all) on the list
      Tick something off my list
    after:
      lists.read lists.has lists.rest lists.tick: |
        Done that
        I've done that
        I did that already
        That's done
        Did that one yesterday
        Already done it
        Got that
        Bought it
        Tick it off
        Cross that off
        Done the [first](place) one
        I've done the [last](place) one
        Got the [eggs](item@list_item)
        Done the [bins](item@list_item)
        I've called the [vet](item)
        I've paid the [gas bill](item)
        I've mown the [lawn](item)
        I've booked the [MOT](item)
        Yeah I got that
        Done it
        Yep, did that
        Done them [all](all)
        Got [all](all) of those
      lists.tick: |
        And the [bread](item@list_item)
        And [cheese](item@list_item)
        [Bananas](item@list_item) too
  clear:
    templates: |
      (clear|empty|delete|erase|wipe|remove|reset) [out] (<list>|<the> list)
    examples: |
      Clear the [shopping](list) list
      Clear the list
      Delete my [holiday](list) list
      Delete the [garden](list) list
      Clear the [school trip](list) list
      Wipe the [barbecue](list) list
      Get rid of my [wish](list) list
      Delete the list called [camping](list@list_name)
      Remove the [old recipes](list) list
      Remove my list of [books](list)
      Get rid of the [party](list@list_name) list, it's over
      Throw away my [to-do](list) list
      Wipe everything off the [shopping](list) list
      Take everything off my [to do](list) list
      Remove all the items from my [grocery](list) list
      Empty the whole list
      Make my [to-do](list) list blank
      Clear my [to-dos](list)
      I've done the shop, you can clear the list
      We don't need the [Christmas](list@list_name) list any more
      Start the [shopping](list) list again from scratch
      Scrap that list
      I'd like to delete a list
      Cancel the [work](list) list please
      Erase the last list I made
    after:
      lists.read lists.rest: |
        Clear it
        Wipe it all
        Delete the lot
        I've done the shop so clear it
        We've got all that, clear it
        That's all bought now, so wipe it
        I've been to the store, you can clear it
        That's last week's, clear it
        Okay I've got everything so empty it
        It's all out of date, just clear it
        Right, shopping's done, clear it out
        We're back from the trip so delete it
        Don't need any of that now, clear it
        Great, clear it
  create:
    templates: |
      (make|create|start|begin|set up) [me] (a|a new|new|another) list
    examples: |
      Start a list called [Presents](list)
      Start a list called [camping](list)
      Create a new list named [garden jobs](list)
      Make a [packing](list) list
      Make me a new [shopping](list) list
      Create a [to-do](list) list for today
      Start a [Christmas card](list) list
      Set me up a list for the [party](list)
      I need a new list for [school supplies](list)
      Can we have a list for the [allotment](list)
      Start a new list of [films to watch](list)
      Create a list of [birthday ideas](list)
      New list, [DIY](list)
      New list
      Open a fresh list
      I want to make a list
      Help me get a new list going
      Make a new list and call it [holiday](list)
      Begin a blank list for me
      Start a [picnic](list) list with [rolls](item), [crisps](item) and [lemonade](item)
      Make a [shopping](list) list with [eggs](item) and [bacon](item) on it
  read:
    templates: |
      (<read>|<what_is> [left|next] (on|in)) (<list>|<the> list)
      <list>
    examples: |
      What's on the [shopping](list) list?
      What's on my [to-do](list) list for today?
      What's on the list?
      What have we got on the [camping](list@list_name) list
      What did I put on my [birthday](list) list?
      What else is on there, on the [grocery](list) list
      What's still on the list of [jobs](list)?
      What does the [shopping](list) list say at the moment?
      Read my [agenda](list) list
      Read my full [to-do](list) list
      Read the list back to me
      Read out the list for the [party](list)
      List the items on my [shopping](list) list Olly
      Show me my list of outstanding [tasks](list)
      Put the [shopping](list) list up on the screen
      Bring up my [work](list) list
      Let's hear the [packing](list@list_name) list
      Run me through the [shopping](list)
      Go over my [to do](list) list with me
      Remind me of the things on my [shopping](list) list
      Remind me what's on the list
      I'm off to the shop, what's on the list?
      Is there anything on my [to-do](list) list?
      Is the [shopping](list) list empty?
      Anything left on the list?
      Tell me my [to-dos](list)
      What are my [tasks](list) for today
      What do I have to do next, according to my [to-do](list) list?
      [How many](count) things are on the [shopping](list) list?
      [How many](count) items have I got on my list
      [How long](count) is my [to-do](list) list?
      What do we need to [buy](implied=shopping)?
      What do we need from the [shop](implied=shopping)?
      What do I need to [get](implied=shopping) from Aldi?
      What have I got to [pick up](implied=shopping) at Sainsbury's
      What did we need to [get](implied=shopping)?
      What do I need to get at the [supermarket](implied=shopping)
      Do we need anything from the [store](implied=shopping)?
      What [groceries](implied=shopping) do we need
      What are we [out of](implied=shopping)?
      Let me hear the things I wrote down to [buy](implied=shopping)
      What [jobs](implied=to-do) need doing?
      What [chores](implied=to-do) are left
      What have I still got [to do](implied=to-do)?
    after:
      lists: |
        What's on it?
        What's on there now?
        Read it back
        What have we got so far?
        What's left?
      lists.read lists.names: |
        And the [to-do](list) list?
        What about [camping](list@list_name)?
        The [shopping](list) one
  rest:
    after:
      lists.read lists.rest: |
        What else?
        And the rest?
        Read the rest
        Go on
        Keep going
        Anything else?
        Is that all?
        What are the others?
  has:
    examples: |
      Is [milk](item@list_item) on the list?
      Is [sugar](item@list_item) on there?
      Is there [pasta](item@list_item) on it already
      Is [tomato](item) on the list?
      Is [Marmite](item) on the [shopping](list) list
      Is [Febreze](item) on the [shopping](list) list
      Is [string](item) on the [camping](list@list_name) list
      Is [Sellotape](item) on my list
      Is [cream](item) on the [shopping](list) list?
      Are [eggs](item) on the [shopping](list) list?
      Are [bananas](item@list_item) and [grapes](item) on the list already
      Is there any [jam](item) on the [shopping](list) list?
      Have we got [bin bags](item@list_item) on the list?
      Do I have [peanut butter](item) on my [grocery](list) list
      Did I put [coffee](item@list_item) on the list?
      Did anyone add [loo roll](item)?
      Did I remember to add [stamps](item) to the list
      Have I already added [olive oil](item@list_item)?
      On the [shopping](list) list, did I put [jam](item)?
      Does the [camping](list@list_name) list have [a tin opener](item) on it?
      Does my list include [batteries](item)
      Check if [cheese](item@list_item) is on the [shopping](list) list
      Have I put [tea](item@list_item) on the [shopping](list) list yet
      Can you see whether [walk the dog](item) is on my [to do](list) list
      Tell me if I have [cleaning the bathroom](item) on my list of [things to do](list)
      Is [ring the vet](item@list_item) still on my [to-do](list) list?
      Look for [sun cream](item) on the [packing](list@list_name) list
      Do we need [milk](item@list_item)?
      Do we still need [bread](item@list_item)?
      Do we need any [onions](item@list_item)
      Do I need to [buy](implied=shopping) [butter](item)?
    after:
      lists.has lists.read: |
        What about [eggs](item)?
        And [cheese](item@list_item)?
        Is [rice](item) on there?
        Is there [foil](item@list_item) on it?
        Is there any [tea](item) on it
        Are [onions](item@list_item) on it
        Has it got [pegs](item@list_item) on it?
  names:
    templates: |
      (<what_is>|<read>) [all] [of] <the> lists
    examples: |
      What lists do I have?
      Which lists have we got?
      How many lists are there
      What are my lists called?
      Tell me the names of all our lists
      Have I made any lists?
      What lists are you keeping for us
      Show me the lists I've saved
      Do we have any other lists?
  rearrange:
    examples: |
      My shopping list needs sorting into aisles
      Sort the list alphabetically
      Rename the camping list to holiday
      Change the name of that list
      Put milk at the top of the list
      Merge those two lists
      Rename the list
      Rename my list to presents
      Rename this list as garden
      Reorder the shopping list
      Clear all my lists
      Delete all of the lists
pairs: |
  Add jam | remove the milk
  Add bread | take the eggs off
  Add apples and pears | take off the bananas
  Put rice on the list | take the pasta off it
  Add butter to the shopping list | delete margarine
  Put coffee down | cross off the tea
  We're out of cheese | tick off the ham
  We need bin bags | get rid of the foil
  Add pegs | take string off the list
  Add oat milk | take milk off
  Remove the onions | add leeks
  Take the crisps off | put nuts on
  Take sugar off the list | add honey
  Tick off eggs | put flour on the list
  Add carrots | read me the list
  Clear the shopping list | add yoghurt
  Clear the list | add bread
  Wipe the to-do list | put sweep the yard on it
leaves: |
  Put me on the guest list
  Make a list of the planets
  Make a list of ten dog names
  Give me a list of things to do in York
  Add this song to my play list
  Put that song on my road list
  Add Maya to my contacts list
  Wipe the timer named tea from my list
  What's on my list of reminders?
  List my alarms
  Don't add milk to my shopping list
  Don't take the eggs off the list
  Do not clear the shopping list
  No need to put bread on the list
  Add everything for a curry to the shopping list
  Add the ingredients for scones to the list
  Put whatever I need for a roast on the list
  The cream's gone off
  The bread has gone mouldy
  Print the shopping list
  Check the oven
  Take the pan off the heat
  Take the chicken out of the freezer
  Put the milk in the fridge
  Put the kettle on
  Put the rice on
  When do I add the eggs?
  Do I add salt to the water?
  How much sugar should I add?
  Add the flour and stir until smooth
  Add 5 and 7
  Add two minutes
  How do I remove garlic smell from my hands?
  Do we need an umbrella?
  Do I need a visa for Peru?
  Do you need eggs for pancakes?
  We're out of time
  We're out of luck
  We're out of ideas
  I'm out of breath
  We've run out of patience
  We're running out of options
  I'm running low on energy
  We're low on money
  We need more time
  We need more space
  I need more sleep
  We need more practice
  We need more information
  We need more people
  I need more exercise
  We need a plumber
  We need a break
  We need a plan
  We need Dad
  We need rain
  We've run out of excuses
  We're out of danger
  We need more courage
  How do I get rid of ants?
  Get rid of that smell
  Move the car to the garage
  Move the chicken to the top shelf
  We need to talk
  We need to leave soon
  I need a holiday
  I need a wee
  I need help
  We've got lots of milk
  We're not out of bread
  I love cheese and pickle
  I had eggs and bacon for breakfast
  We're having fish and chips tonight
  The milk is in the fridge door
  Is milk good for cats?
  Is there gluten in oats?
  I bought a new car last year
  I've got a headache
  I want a biscuit
answers:
  item: |
    [Milk](item)
    [Eggs](item) and [bacon](item)
    [Bread](item), [butter](item) and [a jar of honey](item)
    Some [carrots](item) please
    Just [toothpaste](item)
    Um, [printer paper](item)
    [Plum tomatoes](item)
    The [tinned peaches](item@list_item)
    The [red](item) ones
    The [small](item) one
    [Cheese and onion crisps](item)
    [Envelopes](item) and [string](item)
    [Nail clippers](item) and [a comb](item)
    [Furniture polish](item) and [dusters](item)
    [Football socks](item) and [shin pads](item)
    [A new kettle](item)
    [A lamp for the hall](item)
    [Wood filler](item), [sandpaper](item) and [white spirit](item)
    [Hair bands](item)
    [Travel plugs](item) and [a map](item)
    [Guinea pig hay](item)
    [Book the chimney sweep](item)
    [Order new glasses](item)
    [Take the suit to the cleaners](item)
    [Wash the dog](item)
    [Phone the council about the bins](item)
    The [first](place) one
    The [second](place)
    The [last](place) one
  old: |
    The [milk](old@list_item)
    [Eggs](old@list_item)
    Instead of the [bread](old@list_item)
  list: |
    [Shopping](list)
    The [shopping](list) list
    The [to-do](list) one
    My [to do](list) list
    [Camping](list@list_name)
    The [holiday](list@list_name) one please
    On the [grocery](list) list
    Call it [presents](list)
    Name it [garden jobs](list)
    [Birthday ideas](list)
    [Books to read](list)
    [Garden](list)
    [Seaside](list)
    [Wedding](list)
    [DIY](list)
    [School things](list)
    [Tesco](list)
usual: {shopping: shopping, to-do: to-do}
several: {bag: bags, bar: bars, bottle: bottles, box: boxes, bunch: bunches, can: cans, carton: cartons,
  jar: jars, loaf: loaves, pack: packs, packet: packets, pot: pots, punnet: punnets, roll: rolls, tin: tins,
  tub: tubs, tube: tubes, kilo: kilos, pound: pounds, litre: litres, liter: liters, pint: pints,
  gallon: gallons}
# For items.py. A name under `shopping` or `to-do` merges a stored list of that name into that one.
comparing:
  shopping: [shopping, grocery, groceries, supermarket, things to buy]
  to-do: [to-do, to do, todo, to-dos, to dos, todos, to-do's, to do's, todo's, things to do, task, tasks]
  before_a_name: ["the ", "my ", "our "]
  after_a_name: [" list"]
  articles: [a, an, the, some, any, my, our]
  plurals: [[s, ""], [ies, "y"], [oes, o], [ches, ch], [shes, sh], [xes, x], [ves, f]]
  counting: [of, and, half, couple, few, dozen, hundred]
  measures: [bag, bar, bottle, box, bunch, can, carton, jar,
    loaf, pack, packet, pot, punnet, roll, tin, tub, tube, g, gram, kg, kilo, lb, lbs, pound, ounce, ml,
    litre, liter, pint, gallon]
replies:
  help: keep lists
  title: "{name} list"
  heading: "{list}"
  more: "{count} more"
  names: "Your lists: {items}."
  no_lists: You have no lists yet.
  no_such: There is no {list}.
  holds: The {list} has {items}.
  holds_many: "The {list} has {count} things: {items}."
  rest: It also has {items}.
  no_more: That's all of the {list}.
  empty: There is nothing on the {list}.
  present: Yes, the {list} has {items}.
  absent: I don't see {items} on the {list}.
  nearest: It does have {items}.
  already: The {list} already has {items}.
  added: I added {items} to the {list}.
  added_as_one: I added {items} to the {list}, as one thing.
  added_several: "I added {count} things to the {list}: {items}."
  instead: I took {items} off.
  remove_done: I took {items} off the {list}.
  tick_done: I ticked off {items} on the {list}.
  started: I started the {list}.
  exists: You already have the {list}.
  clear: The {list} has {items}. Shall I clear it?
  delete: The {list} is empty. Shall I delete it?
  clearing: clear the {list}
  cleared: I cleared the {list}.
  cleared_but: I cleared the {list}. It now has only {items}.
  clear_many: The {list} has {count} things. Shall I clear it?
  clear_these: Shall I clear {items} off the {list}?
  moved: I moved {items} to the {list}.
  not_moved: I don't see {items} to move.
  move_where: To which list?
  shall_move: Shall I move {items} to the {list}?
  measured: "{amount} of {thing}"
  counted: "{amount} {thing}"
  taken_back: I took {items} back off the {list}.
  put_back: I put {items} back on the {list}.
  as_it_was: I undid that change to the {list}.
  add_what: What shall I add to the {list}?
  remove_what: What shall I take off the {list}?
  tick_what: What shall I tick off the {list}?
  call_it: What shall I call the list?
  which_list: "Which list: {items}?"
  which_item: "Which one: {items}?"
  shall_add: Shall I add {items} to the {list}?
  shall_join: Shall I make that one thing?
  shall_split: Shall I make those separate things?
  shall_swap: Shall I change {old} to {new}?
  shall_remove: Shall I take {items} off the {list}?
  shall_tick: Shall I tick off {items} on the {list}?
  shall_create: Shall I start the {list}?
  cannot: I can only add things to a list, take them off, move them, or clear one list at a time.
  left: All right, I changed nothing.
  full: Sorry, that list is full.
  too_long: Sorry, that is too long for a list.
  failed: Sorry, I could not save that to the lists.
  damaged: The lists file is damaged, so I have left it as it is.
