intents:
  up: audio_volume_up audio_volume_other change_volume
  down: audio_volume_down audio_volume_other change_volume whisper_mode
  set: audio_volume_up audio_volume_down audio_volume_other change_volume
  mute: audio_volume_mute
  unmute: audio_volume_up audio_volume_mute audio_volume_other
  ask: audio_volume_other
