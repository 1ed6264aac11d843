"""Whose turn it is: a turn is heard and answered where it began, in one tab or at the device."""

import asyncio
from dataclasses import dataclass
from typing import Literal

from whisplay.contracts import Status, TurnReport, WhisplayError
from whisplay.web.backend import Conversation
from whisplay.web.viewers import Viewer


@dataclass(eq=False)
class _Claim:
    viewer: Viewer
    by: Literal["button", "text"]
    here: bool
    """False if the tab is only a remote control for the device's microphone and speaker."""
    held: bool = False
    listened: bool = False


class ActiveTab:
    def __init__(self) -> None:
        self._conversation: Conversation
        self._claim: _Claim | None = None
        self._status = Status()
        self._held_at_device = False

    def attach(self, conversation: Conversation) -> None:
        self._conversation = conversation
        conversation.status.watch(self._on_status)
        conversation.watch_turns(self._on_turn)

    @property
    def listening(self) -> bool:
        return self._status.phase == "listening"

    @property
    def ringing(self) -> bool:
        return self._status.phase == "ringing"

    @property
    def speaker(self) -> Viewer | None:
        """The tab that plays this turn. None is the device."""
        return self._claim.viewer if self._claim and self._claim.here else None

    @property
    def microphone(self) -> Viewer | None:
        return self.speaker if self._claim and self._claim.by == "button" else None

    @property
    def tab_let_go(self) -> bool:
        """Its microphone is still listened to, though its button is up."""
        return self.listening and bool(self.microphone and self._claim and not self._claim.held)

    def device_button(self, pressed: bool) -> None:
        """Whoever stands at the device comes first."""
        self._held_at_device = pressed
        if pressed:
            self._claim = None

    def press(self, viewer: Viewer, *, here: bool, person: str | None) -> None:
        self._make_way(person)
        self._claim = _Claim(viewer, "button", here, held=True, listened=self.listening)
        self._conversation.button(True)

    def release(self, viewer: Viewer) -> None:
        if (claim := self._claim) and claim.viewer is viewer and claim.held:
            claim.held = False
            self._conversation.button(False)

    def finish(self, viewer: Viewer) -> None:
        """A second tap sends what the first began to listen to."""
        if self._claim and self._claim.viewer is viewer:
            self._conversation.end_utterance()

    def ask(
        self, text: str, *, viewer: Viewer | None = None, person: str | None = None
    ) -> asyncio.Future[TurnReport]:
        """The reply is played by `viewer`, or else by the device."""
        self._make_way(person)
        self._claim = claim = _Claim(viewer, "text", here=True) if viewer else None
        report = self._conversation.ask(text, "page")
        report.add_done_callback(lambda _: self._end(claim))
        return report

    def stop(self) -> None:
        """Cut the turn off, as a click of the button does."""
        pressed = self._claim and self._claim.held
        if not self._held_at_device and (pressed or self._status.phase not in ("starting", "idle")):
            self._claim = None
            self._conversation.button(True)
            self._conversation.button(False)

    def lost(self, viewer: Viewer) -> None:
        """Half an utterance is dropped. A reply runs to its end, unheard by the room."""
        claim = self._claim
        if not (claim and claim.viewer is viewer and claim.by == "button"):
            return
        if self.listening or not claim.listened:
            self.stop()
        else:
            self.release(viewer)

    def _make_way(self, person: str | None) -> None:
        if self._held_at_device:
            raise WhisplayError("Someone is holding the device's button. Try again in a moment.")
        if person is not None and person != self._status.person:
            self._conversation.start_session(person)

    def _on_status(self, status: Status) -> None:
        self._status = status
        if self._claim and self.listening:
            self._claim.listened = True

    def _on_turn(self, _: TurnReport) -> None:
        def end_unless_it_cut_in() -> None:
            if not self.listening:
                self._end(claim)

        # The report may be of the turn that this press cut off. What follows it tells.
        if (claim := self._claim) and claim.by == "button" and claim.listened:
            asyncio.get_running_loop().call_soon(end_unless_it_cut_in)

    def _end(self, claim: _Claim | None) -> None:
        if self._claim is claim:
            self._claim = None
