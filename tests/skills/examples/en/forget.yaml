takes:
  Forget the Wi-Fi password: {tool: forgetLocalMemory, query: the Wi-Fi password}
  Could you forget Osk's shoe size, please?: {query: Osk's shoe size}
  Forget what I said about the doctor.: {query: the doctor, extent: talk}
  Delete everything I told you about Noor: {query: Noor, extent: talk}
  Forget what I just said: {extent: last}
  Forget everything I told you: {extent: everything}
leaves:
  - I just want to forget about work.
  - Never mind, forget it
  - I always forget my keys
