takes:
  Make it as quiet as you can: {percent: 10}
  Raise the volume all the way: {percent: 100}
  How high is the volume: {tool: setVolume, percent: null, change: null}
  Turn the audio down: {tool: setVolume, change: -10}
  Increase the volume 20 percent: {change: 20}
  Turn it up: {tool: setVolume, change: 10}
  You're too loud: {tool: setVolume, change: -10}
  Lower the volume by 20: {tool: setVolume, change: -20}
  Turn it up a lot: {tool: setVolume, change: 30}
  Lower the volume to twenty-five percent: {tool: setVolume, percent: 25}
  Volume 5: {tool: setVolume, percent: 50}
  Volume 5%: {tool: setVolume, percent: 5}
  Turn it all the way up: {tool: setVolume, percent: 100}
  Mute: {tool: setVolume, percent: 0}
  Sound back on: {tool: setVolume, unmute: true}
  What's the volume?: {tool: setVolume}
  I can barely hear you over the kettle: {change: 10}
  That is far too noisy, bring it down: {change: -10}
  Switch the mute off: {unmute: true}
  Stop muting yourself: {unmute: true}
  Is the sound muted?: {tool: setVolume, percent: null, change: null}
  Is the volume up?: {tool: setVolume, percent: null, change: null}
  Volume level: {tool: setVolume, percent: null, change: null}
  Lower the volume, it's on full: {change: -10}
  Lower the volume all the way: {percent: 10}
  Max out the volume: {percent: 100}
  Speak as softly as you can: {percent: 10}
  Speak up: {change: 10}
  Mute for ten minutes: {percent: 0, seconds: 600}
  Mute until half past ten: {percent: 0, seconds: 1800}
  Mute at nine: nothing has changed
leaves:
  - What's the volume of a sphere?
  - Turn up the heat
  - Turn the oven down
  - Volume 2 of Harry Potter
