# The examples are model-written. docs/extending.md explains the entries.
intents:
  undo:
    templates: |
      (撤销|撤回)<a_moment>[刚才[的][操作|那个]|上一步]
      改回(去|来)
    examples: |
      撤销
      哎呀，撤销刚才那个
      恢复原样
      恢复成刚才那样
      还是改回原来的吧
      退回上一步
      刚才那个不算，撤回
      我说错了，撤销吧
      两个都撤销
      还原一下
      把刚才的操作撤了
  last:
    templates: |
      (取消[刚才]那个|[刚才]那个取消)
    examples: |
      只撤销后面那个
      后一件事不算
      第二件事撤回
      前面的留着，后面的撤销
  wrong:
    templates: |
      [这|那][个](不对|错了|弄错了|记错了)
    examples: |
      不对
      你搞错了
      你听错了
      我不是这个意思
      我没让你这么做
      错了错了
      不对不对
leaves: |
  微信怎么撤回消息
  电脑上怎么撤销
  把牛奶放回去
  这道题哪里错了
  我走错路了
  味道不对
  对不对
  身体恢复了
replies:
  nothing: 没有可以撤销的操作。
  shall_undo: 要撤销刚才的改动吗？
  shall_unlearn: "要撤销“{facts}”吗？"
