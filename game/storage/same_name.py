"""When two names are the same name."""

import unicodedata

_UNSEEN = r"(?V1)[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}]--\s]"
_BLANK_BRAILLE = "\u2800"


def same_name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, width or invisible characters. Empty if blank."""
    if not (name.isascii() and name.isprintable()):
        # Too slow to import at every launch.
        import regex

        name = regex.sub(_UNSEEN, "", name).replace(_BLANK_BRAILLE, " ")
    # Folding can take a letter apart from its accent.
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())
