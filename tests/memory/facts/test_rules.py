"""Model-labelled sentences, written after the rules, in the forms that recognition gives."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.memory.facts.health import is_about_health
from whisplay.memory.facts.keeping import infer, kind_of
from whisplay.memory.facts.replacing import gist, supersedes


def rows(text):
    return [row.strip() for line in text.splitlines() for row in line.split("|") if row.strip()]


def pairs(text):
    return [tuple(row.split(" > ")) for row in rows(text)]


KEPT = rows("""
Bruno has asthma | Dad has epilepsy | Bruno carries an EpiPen for wasp stings | I'm pescatarian
The key safe number is 3381 | Recycling day is Monday | 豆豆有哮喘 | 奶奶在打胰岛素 | 门禁是5527
Answer in Chinese | Please reply in Spanish. | Use Celsius | Don't use emojis | 请用中文回答
My doctor says I'm allergic to penicillin | I found out today that I'm allergic to kiwi
I'm allergic to peanuts so don't suggest them | Peanuts give me anaphylaxis | 医生说我对青霉素过敏
Could you remember my locker code is 5512? | My flight is on Friday, remember that | I'm a plumber
I am Priya | I go by Alex | My son Leo is seven | I drink black coffee | I never eat pork
The gate code is 9917 | You're in the bedroom now | The bins go out on Tuesday now | 我姓王
我养了一只猫叫咪咪 | 我戒咖啡了 | 我上个月搬到上海了 | 下次说短一点 | 我是素食主义者
i'm allergic to shellfish | I have a nut allergy. | My son is allergic to eggs. | I'm vegan
I am severely allergic to bee stings. | I'm gluten intolerant. | Um, I really don't like olives.
I can't eat dairy. | My name's Priya. | Hi, my name is Tom | We live in Leeds. | Call me Sam.
I've just moved to Berlin. | I no longer drink coffee. | I don't eat meat anymore. | I hate mornings
From now on answer in French | Please use Celsius from now on. | Always give me the short version.
Never mention football. | Going forward, keep it brief. | I prefer tea to coffee. | I love hiking
My favorite color is green. | Don't forget that Tom's birthday is in May. | I work as a nurse.
I'm a big fan of jazz. | My dog is called Rex. | I have a daughter named Ava. | I'm 42 years old.
I'm allergic to sesame, what should I cook? | I'd like your answers to be shorter. | I quit smoking.
Please don't call me sir. | My birthday is the 3rd of June. | I like spicy food, by the way.
Can you speak more slowly from now on? | Remember to speak slowly. | My wife loves tulips.
我对海鲜过敏 | 我乳糖不耐受。 | 我女儿对鸡蛋过敏 | 我叫李明 | 我住在杭州。 | 我搬到上海了
我不吃香菜 | 我不再喝咖啡了 | 我很喜欢爬山 | 我不喜欢下雨天 | 以后回答简短一点 | 以后叫我老王
别再给我推荐恐怖片了 | 我希望你说话慢一点 | 记住我的车位是B12 | 下次提醒我带伞 | 不要用表情符号
我最喜欢的颜色是蓝色 | 我喜欢 Taylor Swift | 我的猫叫咪咪 | 请以后用英文回答 | 我偏好安静的餐厅
我家在成都 | 回答不要太长
""")
PASSED_OVER = rows("""
I am reading about asthma | The padlock cost 120 pounds | My code is broken | The exit code is 137
What is a noun? Answer in Chinese. | Can you remember my name? | Remember last summer
What if I'm allergic to nuts | Do you think I'm allergic to cats | I like the blue one
Pretend I'm allergic to eggs | I prefer not to say | I love talking with you | I can't eat now
I'm not a doctor but is this normal
I read about allergies | From now on things will be different | The error code is 404
以后请多关照 | 下次我请客 | 记住这个很难 | 我不耐烦了 | 我在努力工作 | 别再播放这首歌了
do you remember my name | I like that. | I love it! | I'd like a joke. | I don't remember.
Never mind. | Do I like jazz | What do I like? | If I lived in Paris would I be happy
I used to live in Rome. | Remember when we went camping | I can't remember the word.
Call me a taxi. | I love you. | Am I allergic to nuts | I hate to ask but what time is it
I like your voice. | I prefer the second one. | What will cars look like in the future
In the future robots will rule. | Always a pleasure. | I don't like this song. | I live in hope.
I moved to the sofa. | I don't know. | Next time maybe. | Translate I love cats into French.
She said I like pizza. | I'm tired today. | Call me back later. | I don't like the sound of that.
Never heard of it. | I'm not sure I like opera. | I hate when that happens
Tell me about life in the future. | I can't eat another bite. | I like pizza, just kidding. | 不要了
一个小时以后会下雨吗？ | 下次再说 | 以后再说吧 | 你记得我叫什么吗 | 我喜欢这个 | 我喜欢你
我希望明天不下雨 | 十分钟以后提醒我 | 别再说了 | 不要紧 | 我喜欢什么 | 记住了吗 | 我对什么过敏
如果我对花生过敏怎么办 | 以后的事情都不好说 | 我叫了外卖 | 我不吃了 | 下次见 | 叫我起床 | 我住在哪
以后房价会不会跌 | 我以前住在北京 | 不要这个 | 以后要下雨了 | 下次一定
""")
REPLACED = pairs("""
I live in Ely > I live in Hove | I live in Paris > I live in Ghent | I live in graz > I live in linz
I live in Rio de Janeiro > I live in Stoke-on-Trent | I live in Paris, France > I live in Aarhus
I live in a flat in Paris > I moved to Berlin two weeks ago | 我住在绵阳 > 我住在洛阳
I live in Paris with my wife > We moved to Berlin for work | 我住在北京朝阳区 > 我上个月搬到上海了
I drink black coffee > I no longer drink coffee | 我喝黑咖啡 > 我戒咖啡了
I drink two cups of coffee a day > I gave up coffee | I'm a teacher > I'm a nurse now
I work for Acme > I got a new job at Globex | Always answer in Chinese > Stop answering in Chinese
I want your replies kept brief > I want longer replies | My son is six > My son is seven now
I drink coffee > I've given up coffee | I prefer tea to coffee > I prefer coffee to tea
You are in the kitchen > You are in the living room | 你在客厅 > 你在卧室 | 我抽烟 > 我戒烟了
My favourite drink is tea > Coffee is my favourite drink
I live in Paris > I moved to Berlin | I live in Leeds. > I live in York.
I live in Ely > We moved to Hove | The user lives in Oslo. > I've just moved to Bergen
I drink coffee > I no longer drink coffee
I drink coffee every morning > I don't drink coffee anymore | I like jazz > I hate jazz
I smoke > I quit smoking | My favourite drink is tea > My favorite drink is coffee now.
The locker code is 4821 > The locker code is 9917 | Call me Sam > From now on, call me Captain
Always answer in French > 以后都跟我说中文。
Keep your answers short > From now on give me detailed answers
I work at Acme > I work at Globex now | I'm allergic to eggs > I'm no longer allergic to eggs
The spare key is under the mat > The spare key is in the shed | I'm 41 years old > I am 42 years old
The bins go out on Monday > The bins go out on Tuesday now
I'm vegetarian > I'm not a vegetarian anymore | I no longer drink coffee > I drink coffee again
My name is Tom > My name is Tim | I love coffee > I no longer like coffee
My wifi password is apple12 > My Wi-Fi password is pear34
I live in Paris > I don't live in Paris any more | My dentist is Dr. Hale > My dentist is Dr. Ito
From now on use Celsius > Use Fahrenheit from now on
My sister lives in Rome > My sister moved to Milan | 我住在北京 > 我搬到上海了
我住在北京 > 我现在住在深圳 | 我喜欢喝咖啡 > 我不喜欢喝咖啡了 | 我每天喝咖啡 > 我不再喝咖啡了
我最喜欢的颜色是蓝色 > 我最喜欢的颜色是绿色 | 以后都跟我说中文 > 以后用英文回答
门锁密码是1234 > 门锁密码改成5678了 | 以后叫我老王 > 以后叫我王老师
我对花生过敏 > 我对花生不过敏了
""")
BOTH_STAY = pairs("""
I drink oat milk > I no longer drink milk | I eat peanut butter > I don't eat butter anymore
I drink coffee > I no longer drink black coffee | I live in Austin > I live in Texas
I live in Ely > I live in Ely Road | I live in Ely > I live in student housing
My son is 6 > My son is 9 | 我住在成都 > 我住在四川 | 我住在杭州 > 我住在郊区
I live in Paris > I live in Berlin weekends | My friend lives in Paris > My friend lives in Berlin
You are in the kitchen > You are on the kitchen shelf | I like coffee > I no longer drink coffee
I like jazz > I like blues | I'm allergic to peanuts > I'm allergic to shellfish
I like tea > I hate coffee | I live in Berlin > I live in Germany
I live in Berlin > I live in a flat | I live in Paris > My sister moved to Rome
My daughter is called Mia > My daughter is called Zoe | My name is Tom > My dog's name is Rex
I drink coffee > I don't drink coffee after six | I drink tea and coffee > I no longer drink coffee
My favourite drink is tea > My favourite food is pizza
The locker code is 4821 > The gate code is 1234 | I play tennis on Monday > I play tennis on Friday
I speak French > I speak German | I work at Acme > I work at home now
I live in Paris and work at Acme > I moved to Berlin
I live in Paris > I used to live in Rome | I live in Paris > I moved to Rome when I was six
I live in Paris > I also live in Rome | My name is Sam Lee > My name is Sam
Answer in French > Keep your answers short
I like jazz piano > I don't like jazz | I live in London > I live in Camden
My favourite drink is tea > My favourite drink is too sweet
I'm allergic to peanuts > I like peanuts
I'm allergic to peanuts > My son is not allergic to peanuts
The wifi password is apple12 > The wifi password is secret | My name is Tom > My name is Irish
I live in Paris > I might move to Berlin | I live in Paris > I moved to Rome in 1999
My car is in the garage > My car is on the blink | I live in Paris > I moved to online banking
I live in Ely > I live in Cambridgeshire | 我喜欢猫 > 我喜欢狗 | 我对花生过敏 > 我对海鲜过敏
我住在北京 > 我妈妈住在上海 | 我住在北京 > 我住在朝阳区 | 我女儿叫米娅 > 我女儿叫小美
我喝咖啡 > 我晚上不喝咖啡 | 我叫李明 > 我女儿叫米娅 | 我住在北京 > 我搬到三楼了
我最喜欢的颜色是蓝色 > 我最喜欢的水果是苹果 | 我住在北京 > 我住在中国 | 我住在北京 > 我现在住在酒店
""")
SAME = pairs("""
Always answer in Chinese > From now on reply in Chinese | I like tea > I like tea a lot
My daughter is called Mia > I have a daughter named Mia | 我对花生过敏 > 我花生过敏
I live in Berlin > The user lives in Berlin. | I'm allergic to peanuts > User is allergic to peanuts
I have a peanut allergy > I am allergic to peanuts.
My daughter is called Mia > The user's daughter's name is Mia
I don't like olives > The user does not like olives
I watch films with my son > The user watches films with their son | I really like jazz > i like jazz
我住在北京 > 用户住在北京。 | 我很喜欢猫 > 我喜欢猫
""")


@pytest.mark.parametrize("said", KEPT)
def test_a_lasting_statement_is_kept(said):
    assert len(infer(said)) == 1


@pytest.mark.parametrize("said", PASSED_OVER)
def test_a_question_or_passing_remark_is_not(said):
    assert infer(said) == []


@pytest.mark.parametrize(("old", "new"), REPLACED)
def test_a_change_replaces(old, new):
    assert supersedes(new, old)


@pytest.mark.parametrize(("old", "new"), BOTH_STAY)
def test_what_can_both_be_true_stays(old, new):
    assert not supersedes(new, old)
    assert gist(new) != gist(old)


@pytest.mark.parametrize(("one", "other"), SAME)
def test_two_wordings_are_one_fact(one, other):
    assert gist(one) == gist(other)


@given(st.text() | st.lists(st.sampled_from(" ".join(KEPT).split())).map(" ".join))
def test_any_text_can_be_judged(text):
    assert all(kept.strip() for kept in infer(text))
    assert kind_of(text) in ("fact", "context", "preference")
    assert not supersedes(text, "Zebras have stripes.")


def test_a_month_is_no_medicine():
    assert not is_about_health("Freya's birthday is in April")
    assert all(is_about_health(f"Mum is on {drug}") for drug in ("ramipril", "enalapril"))


def test_a_move_may_be_dated_by_its_season():
    assert supersedes("We relocated to Matlock in the spring.", "We live in Derby")
