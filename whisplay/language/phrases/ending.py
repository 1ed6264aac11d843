"""Wording for ending a conversation. WAKE_WORD_END_KEYWORDS adds the owner's own end words."""

from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language


@dataclass(frozen=True)
class Ending:
    end_words: tuple[str, ...]
    polite: tuple[str, ...]
    """May stand before or after an end word."""
    farewell: str


TABLES: Mapping[Language, Ending] = {
    "en": Ending(
        end_words=(
            *("bye", "that's all", "that is all", "that'll be all", "that will be all"),
            *("stop listening", "see you", "see you later", "we're done", "nothing else"),
        ),
        polite=("ok", "okay", "all right", "thanks", "thank you", "please", "now", "for now", "no"),
        farewell="Goodbye.",
    ),
    "zh": Ending(
        end_words=(
            *("再见", "拜拜", "停止", "停", "就这样", "没事了", "结束对话", "退下"),
            *("再見", "就這樣", "沒事了", "結束對話"),
        ),
        polite=("好的", "好了", "好", "谢谢", "謝謝", "那", "吧", "了"),
        farewell="再见。",
    ),
}
