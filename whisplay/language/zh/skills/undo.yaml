sentences:
  undo: ["(撤销|撤銷|撤回)<a_moment>[刚才[的][操作|那个]|上一步]", "改回(去|来)"]
  wrong: ["[这|那][个](不对|错了|弄错了|记错了)"]
replies:
  nothing: "没有可以撤销的操作。"
