# What owners write for a language in a setting, and its code.
{english: en, chinese: zh, 中文: zh, cn: zh, german: de, spanish: es, italian: it, french: fr}
