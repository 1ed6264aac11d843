"""Text to search terms: English stems, and Chinese characters and their pairs."""

import functools
import itertools
import re
import threading
import unicodedata
from string import ascii_lowercase

import Stemmer

from whisplay.language import HAN

_RUN = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+)(?:'[a-z]+)?")
_STOP_WORDS = """
a about all also am an and any are aren as at be been being but by can could did didn do does doesn
doing don for from had has have having he her here hers him his how i if in into is isn it its just
me mine my no not of oh ok okay on or our ours please she should so some than that the their them
then there these they this those to too us user very was wasn we were what when where which who
whom whose why will with would yes you your yours
"""
_STOP = frozenset(_STOP_WORDS.split())
_IRREGULAR = """
become:became begin:began,begun break:broke,broken bring:brought build:built buy:bought catch:caught
choose:chose,chosen come:came draw:drew,drawn drink:drank,drunk drive:drove,driven eat:ate,eaten
fall:fell,fallen feed:fed feel:felt fight:fought find:found fly:flew,flown forget:forgot,forgotten
get:got,gotten give:gave,given go:went,gone,goes grow:grew,grown hear:heard hide:hid,hidden
hold:held keep:kept know:knew,known learn:learnt lend:lent lose:lost make:made meet:met pay:paid
ride:rode,ridden run:ran see:saw,seen sell:sold send:sent sing:sang,sung sit:sat sleep:slept
speak:spoke,spoken spend:spent stand:stood steal:stole,stolen swim:swam take:took,taken
teach:taught think:thought throw:threw,thrown wake:woke,woken wear:wore,worn write:wrote,written
child:children foot:feet knife:knives man:men mouse:mice shelf:shelves tooth:teeth wife:wives
woman:women win:won
"""
_BASE_FORM = {
    form: base
    for base, forms in (entry.split(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}
_HAN_STOP = re.compile("什么|什麼|怎么|哪个|哪里|哪儿|用户|我们|[我你您的了吗嗎呢吧啊呀是]")
_WEAK_ALONE = frozenset("一个这那在有不和也都就要会能很他她它们么对给把被到去来说上下请还没可以")
_LONGEST_WORD = 16
_stemmer = Stemmer.Stemmer("english", 0)  # Without a cache of its own, which nothing can clear.
_stemming = threading.Lock()


def terms(text: str) -> list[str]:
    found: list[str] = []
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    folded = folded.replace("won't", "will").replace("wi-fi", "wifi")
    for han, word in _RUN.findall(folded):
        if word and word not in _STOP:
            found.append(_stem(word))
        for run in _HAN_STOP.split(han) if han else ():
            found += [character for character in run if character not in _WEAK_ALONE]
            found += map("".join, itertools.pairwise(run))
    return found


def one_slip_from(word: str) -> set[str]:
    """With a letter lost, added, changed or swapped. People seldom slip on the first."""
    near = set()
    for at in range(1, min(len(word), _LONGEST_WORD)):
        head, one, tail = word[:at], word[at], word[at + 1 :]
        near |= {head + tail, head + tail[:1] + one + tail[1:]}
        near |= {head + new + rest for new in ascii_lowercase for rest in (tail, one + tail)}
    return near - {word}


def forget_words() -> None:
    _stem.cache_clear()


@functools.lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    with _stemming:  # A stemmer has state, and each MemoryService has its own thread.
        return str(_stemmer.stemWord(_BASE_FORM.get(word, word)))
