intents:
  add: lists_createoradd shopping_list_update todo_list_update
  create: lists_createoradd
  remove: lists_remove shopping_list_update todo_list_update
  tick: lists_remove todo_list_update
  clear: lists_remove shopping_list_update todo_list_update
  read: lists_query shopping_list todo_list
  has: lists_query shopping_list todo_list
  names: lists_query
