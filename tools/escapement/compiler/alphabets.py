"""Where the alphabets of a word machine were released."""

from escapement.machines.word import can_spell, key_letters

__all__ = ["can_spell", "key_letters"]
