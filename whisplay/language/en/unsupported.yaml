# What no skill can do, and how the starter says so. The examples are model-written.
intents:
  music:
    examples: |
      Play some music
      Put on a bit of Motown
      Can you play Taylor Swift?
      I want to hear the Frozen soundtrack
      Stick Radio 4 on
      Tune in to Triple J
      Play old Kishore Kumar songs
      Shuffle my cooking playlist
      Skip this track
      Next song
      Go back to the previous one, I like that tune
      Pause the podcast
      Carry on with my audiobook
      Read me the next chapter on Audible
      What song is this?
      Who's singing right now?
      Put this album on repeat
      Open Spotify
      Baby Shark, please
      Let's have something classical while we eat
      Play the latest episode of This American Life
      Could we have the wireless on, dear?
      Find me a true crime podcast
      Some lo-fi beats would be nice
      Chuck on some AC/DC
      Start the morning bhajans
      Switch to a country station
      Give this track a thumbs up
      Put NPR on
      Play my liked songs in the living room
      Add this song to my playlist
      Play Purple Rain
      Play rain sounds for an hour
      Stop the music
      Rewind the audiobook two minutes
      Put on Time After Time
      Play Hot N Cold by Katy Perry
      Play Greatest Hits volume two
      I need some loud rock music
      Play Blinding Lights
      Put on a birthday party playlist
      Play Don't You Forget About Me
      Take this song out of my favourites
      How many minutes are left in this episode?
      Turn off the radio
      Play some light jazz
  messages:
    examples: |
      Call Mum
      Ring the dentist for me
      Phone my sister on her mobile
      Give Raj a bell
      FaceTime Grandma
      Dial 01632 960118
      Hang up the call
      Answer the phone
      Redial the last number
      Did I miss any calls?
      Play my voicemail
      Text Dan that dinner's ready
      Send a message to Aisha
      WhatsApp the family group that we've landed
      Read my texts
      Any new messages?
      Reply saying sounds good
      Has Jo texted back?
      Check my email
      Email the school to say Max is off sick
      Forward that email to my accountant
      What's in my inbox?
      Post this on Facebook
      Tweet that the power's out
      Check my Instagram notifications
      Send Papa a voice note
      I wanna talk to Daddy, can you call him?
      Block that number
      Drop Lena a line and ask if she's free
      Give a missed call to the driver
      Start a Zoom with my brother
      Text Pete I'm ten minutes late
      Message Carla happy birthday
      Send the shopping list to my husband's phone
      Text Mike that we're out of milk
      Call the alarm company
      Message Ruth and ask what time she's coming
      Add Omar to my contacts
      I need to ring the surgery, put me through
      Text Ellie don't forget your keys
      Set up an out of office reply
      How many unread emails have I got?
      Message Tom to stop at the chemist
      Read that text out loud
      How many likes did my photo get?
  calendar:
    examples: |
      Add lunch with Fiona to my calendar
      Put the dentist in my calendar for Tuesday at three
      Create a calendar event for the school play
      Schedule a meeting with Anand on Monday morning
      Move my two o'clock meeting to four
      Cancel tomorrow's meeting in my calendar
      Delete the yoga event from the calendar
      Block out Friday afternoon in my diary
      Pop the barbecue on the family calendar
      Reschedule my one-to-one to next week
      Clear my calendar for Thursday
      Send a calendar invite to the team
      Accept the meeting invitation
      Decline the budget review on my calendar
      Make a recurring event for choir on Wednesdays
      Pencil in drinks with Marco on the calendar
      Stick half term in the Google calendar
      Change the location of Saturday's calendar entry
      Mark the twelfth as busy
      Can you put Nan's visit in the diary?
      Push the standup back in Outlook
      Take the vet off the calendar
      Rename that event to book club
      Invite Helen to the Friday event
      New calendar appointment, haircut, the ninth
      Share my calendar with my wife
      Please prepone the client meeting in my calendar
      Swap my two afternoon meetings around
      Sync the school calendar with mine
      Enter the conference dates in my planner
      Bung footy training on the calendar for this arvo
      Add Dad's birthday to the calendar
      Set up a one hour meeting for Wednesday
      Make the calendar event thirty minutes longer
      Create an all day event for the wedding
      Change the time of the parents' evening event
      Mark me out of office on the calendar next week
      Stop the weekly piano event repeating
      I need you to put the MOT on my calendar
      Block some focus time in my schedule
      Add the rain date for the picnic to our calendar
      Shift the alarm engineer to Thursday in the calendar
      Remove all of Sunday's events
      Find a free slot and schedule a catch-up with Wei
      Update my calendar, the recital's now at six
  orders:
    examples: |
      Order a pizza
      Get us a Chinese takeaway
      Order biryani from Swiggy
      Buy more dishwasher tablets on Amazon
      Reorder the dog food
      Where's my Amazon parcel?
      Track my delivery
      Cancel my last order
      Return the shoes I ordered
      Check out my basket
      Book a Tesco delivery slot
      Book a table for four at the Thai place
      Reserve two seats for the seven o'clock film
      Get me tickets for the Coldplay gig
      Book a flight to Dublin
      Find a hotel in Brisbane and book it
      Call me a cab
      Get an Uber to the airport
      Book an auto to the station
      Can you arrange a taxi for Grandma?
      Send flowers to my mother
      Pay for the order with my Visa
      Book me a haircut
      Refill my prescription at Walgreens
      Book a gas cylinder
      I want a Lego set, buy it for me
      DoorDash some tacos
      Hire a car for the weekend
      Purchase a twenty dollar gift card
      Get a plumber booked online
      Pay for my parking
      Order everything on the shopping list
      Add batteries to my Amazon cart
      We're out of coffee, order some online
      Order a birthday cake from the bakery
      I need a taxi in ten minutes
      How long until my takeaway arrives?
      Buy a new smoke alarm from Argos
      Order two hot chocolates for delivery
      Stop my meal kit subscription
      What time is my Uber getting here?
      Order light bulbs with next day delivery
      Book the tennis court for an hour
      Get some cold beers delivered
      Set up a repeat order for nappies
  accounts:
    examples: |
      What's my bank balance?
      How much is in the joint account?
      Have my wages gone in?
      Transfer fifty pounds to savings
      Send Rohan five hundred rupees by UPI
      Venmo Kate twenty bucks
      Pay off my credit card
      Freeze my debit card
      I've lost my card, cancel it
      Read me my recent transactions
      What did I spend on my card last month?
      Am I overdrawn?
      Pay the electricity bill
      Check how much the gas bill is
      Has the mortgage payment gone through?
      Get my latest bank statement
      What's my credit score?
      Raise my credit limit
      Dispute that charge from the garage
      Has my pension been paid in, dear?
      Check my super balance
      Recharge my mobile with two hundred rupees
      What's the minimum payment on my Amex?
      Did the cheque clear?
      Open a savings account
      Has my tax refund arrived?
      Look up my PayPal balance
      Move some money into the kids' account
      Activate my new card
      Log in to my online banking
      Check whether the EMI was debited
      Set up a standing order for the rent
      Stop the direct debit to the gym
      Add a new payee
      List my direct debits
      Change the PIN on my bank card
      How many reward points are on my card?
      When is my credit card payment due?
      What percent interest is my savings account paying now?
      Take a hundred out of my ISA
      I need to pay the water bill, do it now
      Am I out of money in checking?
      Set a spending limit on my card
      How long till the transfer reaches my account?
      Add ten pounds to the school dinner account
  news:
    examples: |
      What's the news?
      Read me the headlines
      Anything happening in the world today?
      Give me my morning briefing
      Any local news?
      What's the latest on the election?
      Catch me up on the strike
      What's on the front page of the Guardian?
      What did the prime minister announce this morning?
      Any celebrity gossip?
      What's trending?
      Tech news, please
      Update me on the bushfires
      Who won the Oscars last night?
      What were tonight's lottery numbers?
      What's the cricket score?
      Did Arsenal win?
      How are the Yankees doing tonight?
      Who's top of the league at the moment?
      Is Kohli still batting?
      Who won the footy on the weekend?
      Where did Hamilton finish today?
      Who do the Lakers play next?
      How's the stock market doing?
      What's Apple trading at?
      Where did the Sensex close?
      Is the FTSE up or down?
      What's bitcoin worth right now?
      Today's gold rate
      What's the pound to euro exchange rate?
      How's the rupee against the dollar today?
      Has the Fed cut rates this week?
      Give me the news in two minutes
      What's the top story this hour?
      What was the half time score?
      How many goals did Liverpool score yesterday?
      How many percent did Tesla drop?
      Who's out of the World Cup so far?
      Did rain stop play at Lord's?
      Who took the first set at Wimbledon today?
      List today's football results
      What time is kickoff tonight?
      What's the news of the day?
      How many yen is a dollar at today's rate?
      I need the latest on the earthquake
  travel:
    examples: |
      When's the next bus?
      Is the 8:15 to Waterloo running?
      Are there delays on the Northern line?
      Which platform does the Leeds train go from?
      Where's the number 42 got to?
      Is the Manly ferry running today?
      Check the running status of the Rajdhani
      Has flight BA 117 landed?
      What gate is my flight leaving from?
      Any trams into the city soon?
      How's the traffic?
      Is the M25 jammed?
      Any accidents on I-95?
      Are there roadworks on the way to school?
      Is the bridge open this morning?
      Directions to the nearest hospital
      Navigate to Ikea
      What's the quickest route to the airport right now?
      How do I get to the town hall from here?
      Where's the closest petrol station?
      Find a pharmacy near me
      Is there parking near the theatre?
      Any good cafes open around here?
      Is Costco open?
      When does the post office shut?
      Is the tip open on Sundays?
      How far is the nearest cash machine?
      Find an EV charger nearby
      Is the school bus running late?
      What time does the bank open?
      What time's the last train home?
      How long will it take to drive to work right now?
      How many minutes until the next metro?
      Where's the nearest bus stop?
      What are the library's opening hours?
      Is the train on time?
      How bad is rush hour today?
      Is there a twenty-four hour chemist nearby?
      Has the rain closed any roads?
      What time do I need to leave to beat the traffic?
      What's the best way out of town avoiding the jam?
      Is Aldi open on New Year's Day?
      When is the next coach to Oxford?
      How long is the security queue at the airport?
      Is traffic light on the freeway?
  phone:
    examples: |
      Find my phone
      Where's my mobile?
      I've lost my phone again
      Ring my phone so I can find it
      Make my iPhone beep
      Can you locate my cell?
      Ping my phone
      I can't find my mobile anywhere, help
      Track down my Samsung
      Is my phone in the house?
      Buzz my phone, it's down the sofa somewhere
      Help Grandma find her phone
      Where was my phone last seen?
      My phone's gone walkabout, can you make it ring?
      Call my phone, I've put it down somewhere
      Show me my phone's location
      Find my iPad
      Locate my AirPods
      I have misplaced my mobile, kindly trace it
      Pair my phone
      Connect to my iPhone
      Go into Bluetooth pairing mode
      Link up with my Android
      Disconnect my phone
      Is my phone connected to you?
      Unpair Dad's mobile
      Hook my phone up to this speaker
      Reconnect to my Pixel
      Turn on Bluetooth so my phone can see you
      Sync with my mobile
      How do I pair my new phone with you?
      Switch the Bluetooth over to my phone
      Set off the alarm on my phone so I can find it
      Ring my phone at full volume
      Make my mobile ring really loud
      I forget where I left my phone, can you ring it?
      Add my phone as a Bluetooth device
      Set up my phone with this speaker
      I need to find my phone
      Make my phone light up so I can spot it
      Stop ringing my phone, I've found it
      Is my phone out of Bluetooth range?
      List the phones you're paired with
      Keep my phone ringing for a minute while I look
      Try pairing my mobile one more time
replies:
  music: "Sorry, I can't play or control music, radio or podcasts."
  messages: "Sorry, I can't make calls, or read or send messages."
  calendar: "Sorry, I can't see or change your calendar. I can set a reminder."
  orders: "Sorry, I can't order, book or pay for anything."
  accounts: "Sorry, I can't see or change your accounts."
  news: "Sorry, I can't look up news, scores or prices."
  travel: "Sorry, I can't look up traffic, timetables or what is nearby."
  phone: "Sorry, I can't find your phone, or connect to it."
  passed_over: "Sorry, I can't do that as you put it, so nothing has changed."
  claim: "Sorry, I can't do that."
# The starter saying that it has done something, and how that may begin.
claim: '\bI(?:''ve| have|''ll| will|''m| am)?(?: just| now| already| successfully)? (?:set(?:ting)?|turn(?:ed|ing)?|switch(?:ed|ing)?|sen[dt]|sending|order(?:ed|ing)?|book(?:ed|ing)?|add(?:ed|ing)|(?:remov|delet|schedul|reserv|plac|updat)(?:ed|ing)|schedule|cancel\w*|remind|call(?:ed|ing) (?:your|the|a)|dimmed|(?:un)?locked|paid|playing)\b'
claim_opening: '\bI(?:[''\w]*(?: \w*){0,3})$'
