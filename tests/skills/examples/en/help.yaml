takes:
  What sort of things should I ask you about?: keep lists
  What can you do?: keep lists
  Tell me what you can do for me: do sums
leaves:
  - What can you do with stale bread?
