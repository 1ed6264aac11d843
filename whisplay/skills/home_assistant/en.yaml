# The examples are model-written. docs/extending.md explains the entries.
# They only decide whether Home Assistant is asked about a sentence. It does the understanding.
entities:
  appliance: light, lights, lighting, lamp, lamps, bulb, plug, plugs, socket, sockets, outlet, fan, fans,
    heating, heater, thermostat, radiator, radiators, air conditioning, air conditioner, ac, door, doors,
    lock, locks, window, windows, blind, blinds, curtain, curtains, shades, shutters, awning, gate, valve,
    tv, telly, television, vacuum, hoover, roomba, mower, sprinklers, scene, script, sensor,
    security system
  it_or_them: it, them
  playback: music, song, track
  room: kitchen, bedroom, bedrooms, bathroom, living room, lounge, sitting room, dining room, hall, hallway,
    landing, study, office, nursery, playroom, room, garage, loft, attic, basement, cellar, conservatory,
    greenhouse, shed, porch, upstairs, downstairs, indoors, inside, in here, in the house
intents:
  order:
    templates: |
      turn {it:it_or_them} (up|down) [a bit]
    examples: |
      Turn off the lights.
      Turn on the lights.
      Lights off
      Lights on please
      Lights out
      Lights to 40 percent
      Kill the lights
      Put the big light on
      Can we have some light in here
      It's too dark in here
      It's a bit bright, dim the lights
      Could you turn the kitchen lights off?
      Please turn off the [kitchen lights](@device).
      Turn off the lights in the [kitchen](@area).
      Turn on the [bed light](@device).
      Let's have the [bed light](@device) on.
      Switch the [landing light](@device) off, everyone's in bed
      Somebody's left the [bathroom](@area) light on, turn it off
      Pop the [reading lamp](@device) on for me, love
      Knock the [hall](@area) lights off
      [Porch light](@device) on
      [Fairy lights](@device) off
      All the lights off [upstairs](@area)
      Everything off [downstairs](@area)
      Dim the [lounge](@area) a bit
      Brighten the [study](@area)
      Turn the [desk lamp](@device) down a bit
      Turn the lights up
      Set the [floor lamp](@device) to thirty percent
      Put the [spots](@device) on full
      Make the [nursery](@area) light pink
      I want my lamp to be purple
      Warm white in the [dining room](@area)
      Turn on the night light
      Turn on the kettle.
      Switch on the kettle.
      Put the [coffee machine](@device) on
      Switch off the [iron](@device)
      Turn the [electric blanket](@device) on
      Power off the [printer](@device)
      Turn on the [Christmas tree](@device)
      Cut the power to the [Xbox](@device)
      Switch the [towel rail](@device) on
      Turn off the plug by the sofa
      Start the [dishwasher](@device)
      Turn the telly off
      Switch on the TV in the [bedroom](@area)
      Turn the fan on
      Set the [ceiling fan](@device) to half speed
      Stop the [extractor](@device)
      Turn on the [dehumidifier](@device)
      Put the heating on
      Turn the heating up, I'm frozen
      Turn the heating down two degrees
      Heating off
      Set the thermostat at 20
      Put the heating at 21 degrees
      Set the [Ecobee](@device) to 68
      Set the temperature in the [bedroom](@area) to eighteen
      Make it warmer in here
      Cool the [living room](@area) down
      Switch the air conditioning on
      Boost the hot water
      Turn down the radiator in the [office](@area)
      Lock the [front door](@device)
      Lock up
      Lock all the doors
      Unlock the [front door](@device).
      Unlock the [back door](@device), it's the plumber
      Open the [garage door](@device).
      Shut the garage
      Raise the [garage door](@device)
      Close the [side gate](@device)
      Open the gate
      Draw the curtains
      Open the blinds in the [kitchen](@area)
      Blinds down
      Put the [awning](@device) out
      Close the [skylight](@device) halfway
      Shut the [hall window](@device)
      Arm the security system
      Disarm the burglar alarm
      Set the house alarm to away
      Get the Roomba going.
      Start the vacuum
      Hoover the [lounge](@area)
      Send the [robot](@device) back to its dock
      Stop the hoover
      Start the mower
      Turn on the sprinklers
      Close the [water valve](@device)
      Activate the [welcome](@device) scene.
      Activate [movie night](@device)
      Set the [dinner](@device) scene
      Run the [visitor](@device) script.
      Run [feed the cat](@device)
      Turn on the [visitor](@device).
      Press the [buzzer](@device).
      Push the [doorbell chime](@device) button
      Toggle the [pond pump](@device)
      Turn on the [bed light](@device) at 9 pm.
      Turn on the [bed light](@device) at sunset.
      Turn on the [bed light](@device) tomorrow morning.
      Turn on the [bed light](@device) when I get home.
      Turn the [kitchen lights](@device) off in ten minutes.
      Put the heating on at six tomorrow
      Switch the fan off after an hour
      Run the [heater](@device) for twenty minutes
      Close the blinds at dusk
      Lock the doors at eleven every night
      Open the curtains at 7 am
    after:
      home_assistant: |
        Turn [it](it) off.
        Turn [it](it) on.
        Turn [it](it) off [again](aside).
        Turn [it](it) [back](aside) on.
        Turn [them](it) on.
        Turn [them](it) off
        Turn [those](it) off.
        Turn [that](it) off
        Turn off [that one](it)
        Switch [it](it) off
        Switch [them](it) [back](aside) on [again](aside)
        Switch [these](it) on
        Put [it](it) [back](aside) on
        [Now](aside) turn [it](it) off
        [And](aside) turn [them](it) off [now](aside)
        [No](aside), turn [it](it) on
        [Actually](aside) switch [that](it) off
        Set [it](it) to 50 percent
        Set [them](it) to twenty percent
        Set [it](it) to 19 degrees
        Make [it](it) red
        Turn [them](it) blue
        Dim [it](it) to 10%
        Unlock [it](it).
        Lock [it](it)
        Lock [it](it) [again](aside)
        [Well](aside) lock [it](it) [then](aside)
        Open [it](it)
        Open [them](it) [again](aside)
        Close [it](it)
        Close [them](it)
        Shut [it](it) [now](aside)
        Turn [it](it) off at ten
  state:
    examples: |
      Is the [front door](@device) locked?
      Are all the doors locked
      Did I lock the [back door](@device)
      Is the [garage door](@device) open
      Did we leave the garage open
      Is the [side gate](@device) shut
      Are any windows open
      Which windows are open [upstairs](@area)
      Are the blinds down in the [study](@area)
      Is the [bed light](@device) on
      Are the lights on in the [kitchen](@area)
      Which lights are on
      How many lights are still on
      Has anyone left a light on [downstairs](@area)
      Did I leave the [iron](@device) on
      Is the oven still on
      Is the [Ecobee](@device) on?
      Is the heating on
      Is the fan running
      Is the TV off
      Is the [washing machine](@device) finished
      Is the [dryer](@device) still going
      Where's the vacuum got to
      Is the security system armed
      What's the thermostat set to
      What's the heating on
      What is the temperature of the [Ecobee](@device)?
      What's the temperature in the nursery?
      What's the temperature in the kitchen?
      What's the temperature in the [living room](@area)
      What's the temperature in the [snug](@area)
      What's the temperature inside
      What temperature is it in here
      What's the temperature in the baby's room
      [Bedroom](@area) temperature
      How warm is it in the [conservatory](@area)
      How cold is the [greenhouse](@area)
      How hot is it [upstairs](@area)
      How warm is it in the house
      Is it cold in the [loft](@area)
      Is the [playroom](@area) warm enough
      How many degrees is it indoors
      What's the humidity in the [bathroom](@area)
      How damp is the [cellar](@area)
      What's the [freezer sensor](@device) reading
      What is the [power consumption](@device)
      How much battery has the [doorbell](@device) got
      What's the state of the [boiler](@device)
      Check the [garden gate](@device)
      How bright is the [desk lamp](@device)
    after:
      home_assistant: |
        Is [it](it) on
        Is [it](it) off [now](aside)
        Are [they](it) on
        Are [they](it) [still](aside) open
        Is [it](it) locked
        Is [it](it) locked [now](aside)
        Is [that](it) closed
leaves: |
  What is the speed of light?
  Who sang Light My Fire?
  How do I open a jar?
  What is a thermostat?
  How does a heat pump work
  How do I bleed a radiator
  How do I descale a coffee machine?
  How do I change a light bulb
  Why does the light keep flickering
  Who invented the television
  What's the best vacuum for pet hair
  What temperature should a baby's room be
  What colour should we paint the hall
  Make a light lunch menu.
  Don't turn on the kitchen lights.
  Do not open the garage door
  Never unlock the door for anyone
  Don't switch the heating off
  Leave the lamp alone
  I turned the lights off
  I've locked the back door
  We're getting new curtains
  The bathroom fan is broken
  The spare key is in the garage
  There's someone at the door
  The window cleaner came today
  Ann is here.
  I'll want to read in bed at 9 pm.
  Is the library open
  What's on TV tonight
  Where is my phone?
  We need light bulbs
  Remind me to lock the door
  Remind me to turn the heating off at ten
# Home Assistant's name for the language.
language: en
# Words for what a sentence reached, which stand for "it" in the next.
kinds: {light: lights, fan: fans, lock: locks, blind: blinds, curtain: curtains, window: windows}
replies:
  in: "{thing} in the {place}"
  all: all the {kind}
  # Each of these six completes "Shall I ...?".
  tell: tell Home Assistant to {order}
  open: open {name}
  unlock: unlock {name}
  disarm: disarm {name}
  run: run {name}
  press: press {name}
  shall_tell: Shall I tell Home Assistant to {order}?
  shall_pass: Shall I pass “{words}” to Home Assistant?
  later: I can't work the home at a later time, so nothing has changed.
  away: I can't reach Home Assistant.
  unconfirmed: Home Assistant didn't confirm that.
  which: Say that with the room, or the device's name.
  no_reading: I found no reading for that in Home Assistant.
  done: Done.
  partly: Some devices did not respond.
  help: control your home
  "off": Sorry, I can't control or check things in the home, so nothing has changed.
