"""Common names that are no ordinary word. Any other name works too, after a question."""

_GIVEN_NAMES = """
aaron adam adrian ahmed aisha alan albert alex alexander alexandra ali alice alicia alison amanda
amelia amir amy ana andrea andrew andy angela anita ann anna anne annie anthony antonio arjun
arthur ashley ava barbara ben benjamin beth betty bob bobby brenda brian bruce bruno camila carl
carla carlos carmen caroline catherine charles charlie charlotte chen chloe chris christina
christine christopher claire clara colin craig dan dana daniel danny dave david deborah dennis
diana diego donna doug dylan ed eddie edward elena eli elizabeth ella ellen ellie emily emma eric
erik erin ethan eva evan fatima felix fiona francesca fred gabriel gary george gina giulia greg
hana hannah hans harry hassan helen henry hiro hugo ian ibrahim ingrid irene isaac isabel isabella
ivan jack jacob jake james jamie jan jane janet jason javier jean jeff jen jennifer jenny jeremy
jess jessica jill jim jo joan joanna joe john jon jonas jonathan jorge jose josé joseph josh joshua
juan judy julia julie justin karen karl kate katherine kathy katie keith kelly ken kenji kevin kim
kyle lara larry lars laura lauren leah lee lena leo li liam lily lin linda lisa liz louis louise
luca lucas lucia lucy luis luke maggie marco marcus margaret maria maría marie mario marta martha
martin mary mateo matt matthew maya megan mei melissa mia michael michelle miguel mike mila ming
mohamed mohammed molly monica muhammad nadia nancy naomi natalie natasha nathan neil nicholas nick
nicole nina noah nora olga oliver olivia omar oscar owen pablo pam patricia patrick paul paula
pedro pete peter phil philip pierre priya rachel rahul raj ravi rebecca richard rick rita robert
roger ron rosa ruth ryan sally sam samantha samuel sandra sara sarah scott sean sebastian sharon
simon sofia sophia sophie stella stephanie stephen steve steven susan sven tara ted teresa theo
thomas tim tina toby tom tommy tony tyler vanessa vera victor vincent wei wendy william yuki yusuf
zach zara zoe zoë
"""
GIVEN_NAMES = "|".join(_GIVEN_NAMES.split())
CHINESE_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕"
    "丁沈姚卢姜崔钟谭陆汪范金石廖贾夏韦方白邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵钱"
)
