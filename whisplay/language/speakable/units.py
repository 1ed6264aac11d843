"""The names of units, currencies and signs."""

from typing import NamedTuple


class Name(NamedTuple):
    one: str
    many: str
    chinese: str


def _table(rows: str) -> dict[str, Name]:
    """Each row is `spellings | singular | plural, if not regular | Chinese`."""
    table: dict[str, Name] = {}
    for row in rows.strip().splitlines():
        spellings, one, many, chinese = (cell.strip() for cell in row.split("|"))
        table |= dict.fromkeys(spellings.split(), Name(one, many or f"{one}s", chinese))
    return table


UNITS = _table("""
    °C          | degree Celsius      | degrees Celsius      | 摄氏度
    °F          | degree Fahrenheit   | degrees Fahrenheit   | 华氏度
    °           | degree              |                      | 度
    km/h kph    | kilometer per hour  | kilometers per hour  | 公里每小时
    mph         | mile per hour       | miles per hour       | 英里每小时
    m/s         | meter per second    | meters per second    | 米每秒
    km/s        | kilometer per second | kilometers per second | 公里每秒
    km          | kilometer           |                      | 公里
    m           | meter               |                      | 米
    cm          | centimeter          |                      | 厘米
    mm          | millimeter          |                      | 毫米
    nm          | nanometer           |                      | 纳米
    mi          | mile                |                      | 英里
    ft          | foot                | feet                 | 英尺
    yd          | yard                |                      | 码
    km²         | square kilometer    |                      | 平方公里
    m²          | square meter        |                      | 平方米
    cm²         | square centimeter   |                      | 平方厘米
    ft² sqft    | square foot         | square feet          | 平方英尺
    m³          | cubic meter         |                      | 立方米
    cm³         | cubic centimeter    |                      | 立方厘米
    kg          | kilogram            |                      | 千克
    g           | gram                |                      | 克
    mg          | milligram           |                      | 毫克
    µg mcg      | microgram           |                      | 微克
    lb lbs      | pound               |                      | 磅
    oz          | ounce               |                      | 盎司
    floz        | fluid ounce         |                      | 液量盎司
    L l         | liter               |                      | 升
    ml mL       | milliliter          |                      | 毫升
    gal         | gallon              |                      | 加仑
    qt          | quart               |                      | 夸脱
    pt          | pint                |                      | 品脱
    tsp         | teaspoon            |                      | 茶匙
    tbsp Tbsp   | tablespoon          |                      | 汤匙
    h hr hrs    | hour                |                      | 小时
    min mins    | minute              |                      | 分钟
    sec secs    | second              |                      | 秒
    ms          | millisecond         |                      | 毫秒
    kcal        | kilocalorie         |                      | 千卡
    cal Cal     | calorie             |                      | 卡路里
    kJ          | kilojoule           |                      | 千焦
    W           | watt                |                      | 瓦
    kW          | kilowatt            |                      | 千瓦
    kWh         | kilowatt hour       |                      | 千瓦时
    V           | volt                |                      | 伏
    mA          | milliamp            |                      | 毫安
    mAh         | milliamp hour       |                      | 毫安时
    Hz          | hertz               | hertz                | 赫兹
    kHz         | kilohertz           | kilohertz            | 千赫
    MHz         | megahertz           | megahertz            | 兆赫
    GHz         | gigahertz           | gigahertz            | 吉赫
    KB kB       | kilobyte            |                      | 千字节
    MB          | megabyte            |                      | 兆字节
    GB          | gigabyte            |                      | 吉字节
    TB          | terabyte            |                      | 太字节
    Mbps        | megabit per second  | megabits per second  | 兆比特每秒
    dB          | decibel             |                      | 分贝
    hPa         | hectopascal         |                      | 百帕
    mmHg        | millimeter of mercury | millimeters of mercury | 毫米汞柱
    mpg         | mile per gallon     | miles per gallon     | 英里每加仑
    rpm         | revolution per minute | revolutions per minute | 转每分钟
    bpm         | beat per minute     | beats per minute     | 次每分钟
    ¢           | cent                |                      | 美分
""")

CURRENCIES = _table("""
    $ US$       | dollar              |                      | 美元
    HK$         | Hong Kong dollar    |                      | 港元
    CA$ C$      | Canadian dollar     |                      | 加元
    AU$ A$      | Australian dollar   |                      | 澳元
    NZ$         | New Zealand dollar  |                      | 新西兰元
    NT$         | Taiwan dollar       |                      | 新台币
    €           | euro                |                      | 欧元
    £           | pound               |                      | 英镑
    ¥           | yen                 | yen                  | 元
    ₹           | rupee               |                      | 卢比
""")

SIGNS = {
    "+": ("plus", "加"),
    "−": ("minus", "减"),
    "×": ("times", "乘"),
    "÷": ("divided by", "除以"),
    "=": ("equals", "等于"),
    "≠": ("is not", "不等于"),
    "≈": ("about", "约等于"),
    "±": ("plus or minus", "正负"),
    "<": ("less than", "小于"),
    ">": ("more than", "大于"),
    "≤": ("at most", "小于等于"),
    "≥": ("at least", "大于等于"),
    "√": ("the square root of", "根号"),
    "²": ("squared", "的平方"),
    "³": ("cubed", "的立方"),
    "∞": ("infinity", "无穷大"),
    "π": ("pi", "派"),
    "→": ("to", "到"),
    "&": ("and", "和"),
    "@": ("at", "艾特"),
    "%": ("percent", "百分号"),
}
"""In English, then Chinese."""
