"""The writer is shown a numbered stand-in for each secret, which is put back in its facts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from whisplay.language.searching import secrets
from whisplay.memory.writer.reply import Claim, Written

_STAND_IN = re.compile(r"\[?\bsecret[ _]?#(\d{1,6})\]?", re.IGNORECASE | re.ASCII)


def hidden(text: str, values: Sequence[str]) -> str:
    def stand_in(found: re.Match[str]) -> str:
        same = (
            n for n, each in enumerate(values, 1) if secrets.anywhere([each]).fullmatch(found[0])
        )
        return f"[secret #{next(same)}]"

    return secrets.anywhere(values).sub(stand_in, text)


def restored(written: Written, values: Sequence[str]) -> Written:
    """A summary gets none back, and a fact with a stand-in that was made up is dropped."""
    by_number = {str(number): value for number, value in enumerate(values, 1)}

    def put_back(text: str) -> str:
        return _STAND_IN.sub(lambda found: by_number.get(found[1], secrets.CUT), text)

    def whole(claim: Claim) -> Claim:
        quote = claim.quote and put_back(claim.quote)
        return replace(claim, content=put_back(claim.content), quote=quote)

    return replace(
        written,
        title=_STAND_IN.sub(secrets.CUT, written.title),
        summary=_STAND_IN.sub(secrets.CUT, written.summary),
        claims=tuple(c for c in map(whole, written.claims) if secrets.CUT not in c.content),
    )
