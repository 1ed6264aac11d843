"""Places by size. Two of a size cannot both be home, where Berlin and Germany can.

A name that is in no list is taken for a town.
"""


def _either(names: str) -> str:
    return "|".join(name.replace("_", " ") for name in names.split())


CITIES = _either("""
london paris berlin madrid rome lisbon porto oslo stockholm copenhagen helsinki dublin amsterdam
rotterdam brussels vienna prague warsaw krakow budapest athens zurich geneva munich hamburg cologne
frankfurt lyon marseille milan naples florence barcelona valencia seville manchester leeds york
liverpool bristol birmingham sheffield newcastle oxford cambridge brighton glasgow edinburgh cardiff
belfast moscow kyiv istanbul cairo lagos nairobi cape_town dubai mumbai delhi bangalore singapore
bangkok seoul tokyo osaka kyoto beijing shanghai shenzhen hong_kong taipei sydney melbourne perth
brisbane auckland wellington toronto vancouver montreal ottawa new_york boston chicago seattle
portland denver austin dallas houston miami atlanta phoenix philadelphia detroit los_angeles
san_francisco san_diego las_vegas mexico_city lima bogota santiago buenos_aires
北京 上海 广州 深圳 杭州 南京 苏州 成都 重庆 武汉 西安 天津 长沙 郑州 青岛 济南 厦门 福州 合肥
昆明 大连 沈阳 哈尔滨 长春 宁波 无锡 珠海 东莞 佛山 南昌 南宁 贵阳 兰州 太原 香港 澳门 台北 高雄
东京 伦敦 巴黎 柏林 纽约 悉尼 新加坡
""")
COUNTRIES = _either("""
england scotland wales ireland france germany spain portugal italy greece poland norway sweden
denmark finland austria switzerland belgium turkey india china japan korea thailand vietnam
australia new_zealand canada mexico brazil argentina egypt kenya nigeria
netherlands holland russia ukraine hungary romania czechia croatia iceland israel iran pakistan
indonesia malaysia philippines chile peru colombia morocco ghana south_africa south_korea
中国 日本 韩国 美国 英国 法国 德国 加拿大 澳大利亚
""")
NOT_TOWNS = _either("""
europe asia africa america britain great_britain uk us usa scandinavia northern_ireland
alabama alaska arizona arkansas california colorado connecticut delaware florida georgia hawaii
idaho illinois indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan
minnesota mississippi missouri montana nebraska nevada new_jersey new_mexico north_carolina
south_carolina north_dakota south_dakota ohio oklahoma oregon pennsylvania rhode_island tennessee
texas utah vermont virginia west_virginia washington wisconsin wyoming ontario quebec alberta
british_columbia queensland victoria new_south_wales bavaria saxony catalonia andalusia tuscany
sicily provence normandy brittany kent essex sussex surrey devon cornwall dorset somerset norfolk
suffolk cumbria
brooklyn manhattan queens harlem hollywood soho camden hackney islington brixton chelsea greenwich
kensington westminster kreuzberg mitte neukölln montmartre shibuya shinjuku kowloon pudong
河北 河南 山东 山西 湖北 湖南 广东 广西 江苏 江西 浙江 安徽 福建 四川 贵州 云南 陕西 甘肃 青海 海南
辽宁 吉林 黑龙江 内蒙古 宁夏 新疆 西藏 台湾 东北 浦东 徐汇 静安 朝阳 海淀 天河 福田 九龙
""")
"""Regions that hold towns, and districts that lie in one."""
