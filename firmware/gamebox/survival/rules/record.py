"""A game as bytes, for saving and for undo. Saved games rest on the order of the fields."""

import struct

from gamebox.survival.rules.combat import CHOOSING, MOST_ENEMIES, Enemy, Fight
from gamebox.survival.rules.game import ELIMINATED, MOST_SURVIVORS, OVER, Game, Survivor

_ROUND, _ROUND_SIZE = "<6BHB", 9
_FIGHT_SIZE = 8
_SURVIVOR_SIZE = 5
_ENEMY, _ENEMY_SIZE = "<H5B", 7


def pack(game: Game) -> bytes:
    head = (game.count, game.phase, game.ticked, game.leader, game.turn, game.done)
    parts = [struct.pack(_ROUND, *(head + (game.round, game.stage))), _pack_fight(game.fight)]
    for each in game.survivors:
        parts.append(bytes((each.stamina, each.damage, each.fate, each.threats, each.roll)))
    for enemy in game.enemies:
        values = (enemy.defence, enemy.attack, enemy.health, enemy.lethal, enemy.damage)
        parts.append(struct.pack(_ENEMY, enemy.number, *values))
    return b"".join(parts)


def unpack(record: bytes) -> Game:
    """Raises ValueError."""
    _require(len(record) > 0 and 1 <= record[0] <= MOST_SURVIVORS)
    game = Game(record[0])
    survivors_at = _ROUND_SIZE + _FIGHT_SIZE
    enemies_at = survivors_at + game.count * _SURVIVOR_SIZE
    enemies, odd = divmod(len(record) - enemies_at, _ENEMY_SIZE)
    _require(0 <= enemies <= MOST_ENEMIES and not odd)
    head = struct.unpack_from(_ROUND, record)
    game.phase, game.ticked, game.leader, game.turn, game.done, game.round, game.stage = head[1:]
    game.survivors = [
        Survivor(*record[at : at + _SURVIVOR_SIZE])
        for at in range(survivors_at, enemies_at, _SURVIVOR_SIZE)
    ]
    game.enemies = [
        Enemy(*struct.unpack_from(_ENEMY, record, at))
        for at in range(enemies_at, len(record), _ENEMY_SIZE)
    ]
    _require(game.phase <= OVER and max(game.leader, game.turn) < game.count)
    _require(all(each.fate <= ELIMINATED for each in game.survivors))
    game.fight = _unpack_fight(game, record[_ROUND_SIZE:survivors_at])
    return game


def _pack_fight(fight: "Fight | None") -> bytes:
    if not fight:
        return bytes(_FIGHT_SIZE)
    changes = [fight.real_dice, fight.extra, fight.blocked]
    return bytes([fight.step, fight.slot, fight.fighter] + fight.dice + changes)


def _unpack_fight(game: Game, record: bytes) -> "Fight | None":
    step, slot, fighter, grey, red, real_dice, extra, blocked = record
    if not step:
        return None
    _require(step <= CHOOSING and slot < len(game.enemies) and fighter < game.count)
    fight = Fight(game, slot, fighter)
    fight.step, fight.dice = step, [grey, red]
    fight.real_dice, fight.extra, fight.blocked = real_dice, extra, blocked
    return fight


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("not a survival game")
