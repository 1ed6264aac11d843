"""`whisplay web`: where the page is, its token, and each person's link."""

import argparse
import sys

from whisplay.cli.output import add_json, emit
from whisplay.contracts import UsageError, WhisplayError
from whisplay.settings import Settings


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--person", metavar="NAME", help="the link that opens only this person's memory"
    )
    parser.add_argument("--revoke", action="store_true", help="end that person's link")
    add_json(parser)
    parser.set_defaults(handler=_show)


def _show(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.web.access import address, link
    from whisplay.wiring import device, web
    from whisplay.wiring.memory import person_for

    if args.revoke:
        return _revoke(args, settings)
    if not web.is_on(settings, virtual=device.board_kind(settings) == "virtual"):
        raise UsageError("The web page is off. Set WHISPLAY_WEB_ENABLED=true in .env and restart.")
    if not settings.web.port:
        print("warning: WHISPLAY_WEB_PORT is 0, so only the log has the port.", file=sys.stderr)
    page, token = address(settings.web.host, settings.web.port), web.access(settings).token
    note = f"Token: {token}" if token else "Only this machine can open it, so it needs no token."
    whose = {}
    if args.person is not None:
        person = person_for(settings, args.person)
        token, whose = web.access(settings).personal_links().token_for(person), {"person": person}
        note = f"It opens only the memory of {person or 'default'}, and the household's."
    data = {"address": page, "token": token, "link": link(page, token)} | whose
    emit(args, data, f"{link(page, token)}\n{note}")
    if token and not args.json and sys.stdout.isatty():
        import segno

        segno.make_qr(link(page, token), error="L").terminal(compact=True)
    return 0


def _revoke(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.web.links import FILE_NAME, Links
    from whisplay.wiring.memory import person_for

    if args.person is None:
        raise UsageError("Say whose link: whisplay web --person NAME --revoke")
    person = person_for(settings, args.person)
    if not Links(settings.data_dir / FILE_NAME).revoke(person):
        raise WhisplayError(f"There is no link for {person or 'default'}.")
    emit(args, {"person": person}, f"The link for {person or 'default'} no longer opens anything.")
    return 0
