"""The die, the runners, Puzzlers, spells and the Ghost: what every game but the Case is built on."""
