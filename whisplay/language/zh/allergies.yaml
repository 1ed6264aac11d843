# en/allergies.yaml explains the entries.
asker: 我|咱
seeking: '[能可想要]以?[吃喝]|推荐'
eating: '[吃喝尝]|食谱|菜谱|[早午晚][饭餐]|点(?:外卖|[一个份杯])|来一?[杯份碗]'
suits: 适合我|对我.*(?:安全|没问题|有害|好)|[能可]以?[吃喝]|我.*过敏
judging: 安全|没事|可以|含
no_advice: 几点|什么时候|我最?喜欢.*什么
taking: 药
medicine: 霉素|头孢|药
not_food: 花粉|灰尘|尘螨|[猫狗]毛?
several: 和
denied: 不过敏|不再
labels: 对过敏 不耐受 吃 喝
before_cause: 对
correcting: 错|不再|(?<!不)能[吃喝]|可以[吃喝]
changing: 其实|不是|(?:不|没有?)过敏
adding: 也|还
