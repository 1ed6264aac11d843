takes:
  往购物清单里加点葱姜蒜: {items: [葱姜蒜]}
  购物清单加点心: {items: [点心]}
  把牛奶、鸡蛋和两斤西红柿加到购物清单: {tool: addToList, list: shopping, items: [牛奶, 鸡蛋, 两斤西红柿]}
  在待办清单里加上给妈妈和爸爸打电话: {tool: addToList, list: to-do, items: [给妈妈和爸爸打电话]}
  把鸡蛋从购物清单里删掉: {tool: removeFromList, items: [鸡蛋]}
  购物清单里有什么？: {tool: readList, list: shopping}
  我们还要买什么: {tool: readList, list: shopping}
  新建一个旅行清单: {tool: addToList, list: 旅行}
leaves:
  - 别把牛奶加到购物清单
  - 菜单上有什么
