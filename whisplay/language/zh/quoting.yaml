first_hand: '^[我你]'
replies:
  told: "你告诉过我，{statement}。"
  noted: "我记着：{statement}。"
  caution: "{quoted}我没法判断是否安全，请先确认成分。"
  kept: "好的，我记下了。"
  failed: "抱歉，这件事我没能存下来。"
  last_time: "上次你说：{said}"
  between: " 然后是："
