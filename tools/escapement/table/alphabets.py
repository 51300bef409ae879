"""Where the alphabets of a word machine were released."""

from escapement.adventure.machines.word import can_spell, key_letters

__all__ = ["can_spell", "key_letters"]
