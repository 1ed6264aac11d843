# en/statements.yaml explains the entries.
copula: '[：是叫为]'
own: 我
speaker: '^我'
# The same as `filler_words`, in a script with no spaces.
filler: '记住|記住|什么|多少|用户|我们|那个|这个|[我你您了吗嗎呢吧啊呀是请]'
# It may stand anywhere in a phrase, or be left out.
particle: 的
name: '(?<=叫)\w{2,4}'
own_name: '(?:我的?名字[是叫]|我叫|叫我)(\w{1,12})'
joined: '[和或但]|还有'
