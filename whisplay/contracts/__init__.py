"""The seams between Whisplay's parts: protocols, frozen values and errors."""

from whisplay.contracts.actions import *
from whisplay.contracts.device import *
from whisplay.contracts.errors import *
from whisplay.contracts.intents import *
from whisplay.contracts.memory import *
from whisplay.contracts.memory_actions import *
from whisplay.contracts.models import *
from whisplay.contracts.speech import *
from whisplay.contracts.status import *
from whisplay.contracts.turns import *
from whisplay.contracts.voices import *
