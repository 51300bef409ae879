"""Enemies, and a fight from its support cards to what comes afterwards."""

from gamebox.survival.rules.dice import SIDES
from gamebox.survival.rules.game import HEARTS, OVER, PLAYING, within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.rules.game import Game

MOST_ENEMIES = 64
HIGHEST = 99  # of an enemy's values, and of a changed die
NO_ATTACK = 0
GREY, RED = 0, 1

# These numbers are saved. The three after ROLLED say what became of the enemy.
READY, ROLLED, DEFEATED, RETREATED, STANDING, CHOOSING = range(1, 7)


class Enemy:
    def __init__(
        self, number: int, defence: int, attack: int, health: int, lethal: int = 0, damage: int = 0
    ) -> None:
        self.number = number
        self.defence = defence
        self.attack = attack
        self.health = health
        self.lethal = lethal
        self.damage = damage


def recall(game: "Game", number: int) -> "Enemy | None":
    for enemy in game.enemies:
        if enemy.number == number:
            return enemy
    return None


def remember(game: "Game", enemy: Enemy) -> None:
    """With no room left it replaces one that has least damage, so that little is lost."""
    enemies = game.enemies
    replaced = recall(game, enemy.number)
    if not replaced and len(enemies) == MOST_ENEMIES:
        replaced = min(enemies, key=lambda each: each.damage)
    if replaced:
        enemies[enemies.index(replaced)] = enemy
    else:
        enemies.append(enemy)


def attack(game: "Game", enemy: Enemy, fighter: int) -> None:
    remember(game, enemy)
    game.fight = Fight(game, game.enemies.index(enemy), fighter)


class Fight:
    def __init__(self, game: "Game", slot: int, fighter: int) -> None:
        self.game = game
        self.slot = slot  # the enemy's place among those remembered
        self.fighter = fighter
        self.step = READY
        self.dice = [0, 0]
        self.real_dice = 0
        self.extra = 0  # damage that items and support cards add to the enemy's
        self.blocked = 0  # whether one of them spares the fighter

    def enemy(self) -> Enemy:
        return self.game.enemies[self.slot]

    def others(self) -> list[int]:
        """From the fighter's left: the order for support cards."""
        return [seat for seat in self.game.in_play(self.fighter) if seat != self.fighter]

    def targets(self) -> list[int]:
        """A lethal enemy fights the first of these who is in its space. The fighter is last."""
        return self.game.in_play(self.fighter + 1)

    def hand_to(self, fighter: int) -> None:
        """A fresh fight with the same enemy."""
        self.game.fight = Fight(self.game, self.slot, fighter)

    def throw(self, grey: int, red: int, real_dice: int = 0) -> None:
        self.dice = [grey, red]
        self.real_dice = real_dice
        self.step = ROLLED

    def throw_again(self, die: int, face: int) -> None:
        """Wood for the grey, stone for the red. What was added to that die is lost."""
        self.dice[die] = face

    def change(self, die: int, change: int) -> None:
        """Poison is +1 to the grey and salvage -1 to the red. A die may pass its last face."""
        self.dice[die] = within(self.dice[die] + change, 0, HIGHEST)

    def add_extra(self, change: int) -> None:
        self.extra = within(self.extra + change, 0, HIGHEST)

    def toggle_block(self) -> None:
        self.blocked = 1 - self.blocked

    def dealt(self) -> int:
        return int(self.dice[GREY] >= self.enemy().defence) + self.extra

    def taken(self) -> int:
        needed = self.enemy().attack
        return int(needed != NO_ATTACK and self.dice[RED] >= needed and not self.blocked)

    def would_eliminate(self) -> bool:
        return self.game.survivors[self.fighter].damage + self.taken() > HEARTS

    def outcome(self) -> int:
        """What would become of the enemy."""
        enemy = self.enemy()
        if enemy.damage + self.dealt() >= enemy.health:
            return DEFEATED
        return STANDING if enemy.lethal else RETREATED

    def direction(self) -> int:
        """The face of the red die, which the compass on the table turns into a direction."""
        return within(self.dice[RED], 1, SIDES)

    def resolve(self) -> None:
        enemy = self.enemy()
        self.step = self.outcome()
        enemy.damage = 0 if self.step == DEFEATED else enemy.damage + self.dealt()
        self.game.add_damage(self.fighter, self.taken())

    def close(self) -> None:
        """After the result. Before it, this is an escape."""
        if self.enemy().lethal and self.step != DEFEATED and self.game.phase != OVER:
            self.step = CHOOSING
        else:
            self.game.fight = None

    def may_end(self) -> bool:
        """A lethal enemy stops once its space is empty. This is whether the fighter has surely
        gone: one who is still in play may have been moved, which only the players can tell."""
        return self.game.survivors[self.fighter].fate != PLAYING

    def end(self) -> None:
        self.game.fight = None

    def lose(self, seat: int) -> None:
        """That survivor has left the game. A result that is on show stays there."""
        if self.step == CHOOSING or (seat == self.fighter and self.step in (READY, ROLLED)):
            self.close()
