"""Streamed model text -> sentences fit to be said. Pure: no clock, no I/O."""

from whisplay.language.speakable.splitter import Piece, Splitter, split_opening

__all__ = ["Piece", "Splitter", "split_opening"]
