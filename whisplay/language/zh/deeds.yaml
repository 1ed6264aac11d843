# What a model's tools did, for when the model fails before it has said so.
remembered: "我已经记住了。"
forgotten: "我已经把它从记忆里删掉了。"
other: "我已经{deed}了。"
then_failed: "之后语言模型出了问题，所以我没有再做别的。"
