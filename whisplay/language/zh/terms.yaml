# en/terms.yaml explains the entries.
stop_characters: 什么|什麼|怎么|哪个|哪里|哪儿|用户|我们|[我你您的了吗嗎呢吧啊呀是]
weak_alone: 一个这那在有不和也都就要会能很他她它们么对给把被到去来说上下请还没可以
