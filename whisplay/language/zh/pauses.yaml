# en/pauses.yaml explains the entries.
open_end: 和|跟|或者|但是|因为|如果|然后|还有|是|想要|关于|就是|那个|一个|把|给|帮我|提醒我|记住|叫|嗯|呃
stranded: ^不?是\W*$
