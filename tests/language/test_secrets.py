"""Secrets and their look-alikes. The sentences are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.language.searching import asking, secrets

TOLD = """
The wifi is <hunter2>
The Wi-Fi is <tulip>.
The wifi is <correct horse battery staple>
Our wifi's <BlueHeron>
The guest network is <sunflower> now
The wifi key is <marmalade>
Netflix is <Tr0ub4dor&3>
Use <p4ssw0rd> for the router
My laptop is <Summer2024>!
The iPad is <MANGO77>
The password is <lightning>
<Tulip> is the wifi password
The password for the tablet is <open sesame>, I think
My card is <4111 1111 1111 1111>
My Visa is <4929-1234-5678-9012>, expiring in May
Pay with <378282246310005>
Mine is <123-45-6789>
My NI is <QQ 12 34 56 C>
Send it to <GB29 NWBK 6016 1331 9268 19>
The key is <sk-ab12cd34ef56gh78>
My bike lock is <5512>
My bike lock is <five five one two>
The wifi at the cottage is <lightning>
The gate is <C1470X>
The gate code is <1180> from 2 June 2026
My email is <Passw0rd>
My bike is <5512>
My phone is <480913>
Gran's key box is <0042>
The side door is <1984>
The garage opens with <4471>
<4471> opens the garage
Type <2580> at the gate
The alarm is <9 9 2 1>
The suitcase is <007700>.
The safe is <12-34-56>
The code is <tulip>
I changed the gate to <2291>
The wifi password is <tulip> and the gate is <1180>
My rent is 1450 and my bike is <5512>
wifi是<hunter2>
家里的无线网是<lanhua88>
WiFi密码是<tulip>
密码是<芝麻开门>
我的自行车锁是<5512>
我的车锁是<五五一二>
我的卡是<6222 0212 3456 7890 123>
我的身份证是<11010519491231002X>
车库是<4471>。
大门按<2580>就开
我的行李箱是<0731>
邮箱密码改成<Xiaoyu2015>了
""".strip().splitlines()

HARMLESS = """
The wifi is slow
The wifi is down again
The wifi is terrible in the kitchen
The wifi is playing up
The wifi is working
The internet is with BT
The router is in the hall
The broadband is 500Mbps
The wifi is 5GHz
The code is full of bugs
The dress code is smart
We changed the locks in 2021.
The key safe was £300.
The gate is 1800 mm wide
The garage was built in 1985
My alarm is 7:30
My postcode is CB7 4AA
My zip code is 90210
The plumber's number is 07700 900123
Mum's phone number is 5550123
Call +44 20 7946 0958 for the vet
My flight is BA2490
The car is AB12 CDE
I have an iPhone15 and a PS5
I drive a Mazda3
I take 500mg of B12 and omega-3
I had COVID-19 in the mid-2020s
My email is ana1990@example.com
The site is https://example.com/a1b2c3
My rent is 1450
My step goal is 10000
The car is 2019
We live at 1420 Elm Road
Osk is a 7-year-old
The meeting is at 10:30am on the 23rd
The party is on 2027-03-01
The book is 978-0-14-103614-4
Pi is 3.14159265358979
The answer is 1024
I am allergic to E220
I was born in 1984
wifi很慢
网络是电信的
我的手机号是13800138000
我的邮编是100084
房租是4500
我是1984年出生的
我的航班是CA1234
我每天吃500mg维生素
大门是2019年装的
我用iPhone15
门牌是1203
密码是多少
""".strip().splitlines()


@pytest.mark.parametrize("line", TOLD)
def test_a_secret_is_known_by_its_name_or_its_shape(line):
    parts = line.replace(">", "<").split("<")
    assert secrets.masked("".join(parts)) == secrets.CUT.join(parts[::2])


@pytest.mark.parametrize("text", HARMLESS)
def test_a_look_alike_is_no_secret(text):
    assert secrets.values(text) == []


@pytest.mark.parametrize("told", ["5502", "five five oh two", "五五零二"])
@pytest.mark.parametrize("said", ["5502", "5-5-0-2", "Five, five, zero, two", "五五〇二"])
def test_a_value_is_found_however_it_is_spelt(told, said):
    assert secrets.anywhere([told]).sub("X", f"It's {said}, not 55021.") == "It's X, not 55021."


STORED = {
    "wifi": "The wifi is hunter2",
    "guest": "The guest wifi password is tulip",
    "bike": "My bike lock is 5512",
    "osk": "Osk's bike lock is 7040",
    "gate": "The front gate code is 1180",
    "phone": "My phone PIN is 480913",
    "visa": "My Visa is 4111 1111 1111 1111",
    "pin": "My bank PIN is 6021",
    "bank": "My bank password is Summer2024",
    "netflix": "Netflix is Tr0ub4dor&3",
    "门": "大门密码是9056",
    "车": "我的自行车锁是3318",
    "卡": "我的银行卡号是6222021234567890123",
}


@pytest.mark.parametrize(
    "line",
    """
What is my bike lock? > bike
what's my bike lock code > bike
Remind me of my bike lock > bike
How do I unlock my bike? > bike
What's Osk's bike lock? > osk
What's the wifi? > wifi
What's the guest wifi? > guest
How do I connect my phone to the wifi? > wifi
Gate code? > gate
Is the gate code 1108? > gate
What did I change the gate code to? > gate
I'm at the gate, what's the code? > gate
Can you give the plumber the gate code? > gate
I'm painting the gate. What's my phone PIN? > phone
What's the gate code and my bank PIN? > gate pin
What's my bank password? > bank
What's my card number? > visa 卡
What's my Visa? > visa
What's the Netflix password? > netflix
How do I log in to Netflix? > netflix
大门密码是多少？ > 门
大门怎么开？ > 门
我的车锁是多少来着 > 车
我的银行卡号是什么 > 卡
无线网是什么 > wifi
Tell me a joke >
Paint the gate >
What's the code to paint the gate green in CSS? >
What time does the gate open? >
Which type of paint suits the gate? >
What's the back gate code? >
How do I change the gate code? >
Write some code for a gate >
Where is my bike lock? >
What's the best bike lock? >
What is a bike lock? >
What's my bike? >
What's my shed lock? >
Is the wifi on? >
What's the wifi like? >
What's my phone number? >
What's my bank? >
What's my bank account number? >
What's on Netflix? >
What is a PIN? >
Do I need a visa for China? >
What's the code of conduct? >
大门多少钱？ >
后门密码是多少？ >
怎么修改大门密码？ >
自行车锁在哪里？ >
我的银行卡密码是多少 >
讲个笑话 >
""".strip().splitlines(),
)
def test_a_question_gets_the_secret_that_best_answers_it(line):
    question, _, names = line.partition(" >")
    found = asking.best_answers(question, list(STORED.values()))
    assert [name for name, told in STORED.items() if told in found] == names.split()


@pytest.mark.parametrize(
    ("said", "name"),
    [("And my bike lock?", "bike"), ("Say it again", "gate"), ("And who fixed my phone?", "")],
)
def test_a_follow_up_asks_only_for_what_it_names(said, name):
    found = asking.best_answers(said, list(STORED.values()), "What's the gate code?")
    assert found == ([STORED[name]] if name else [])


@given(st.lists(st.sampled_from([*" ".join(TOLD).split(), "(", "\\", "\n", "’s"]), max_size=12))
def test_any_value_is_a_part_of_its_text_and_is_not_in_the_label(words):
    text = " ".join(words)
    assert all(value in text and value not in secrets.label(text) for value in secrets.values(text))
