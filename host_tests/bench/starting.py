"""From power to the first screen, on the emulated Pico."""

import itertools

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.table import compile_table
from gamebox.storage import files
from host_tests.bench.sitting import Sitting

INSTALLED = 50


def start_times(kind="stock"):
    """To the list, and to the offer of a saved game. The box is in French, which costs a file
    more than English, and every adventure has a best score."""
    tables = {name: compile_table(read_adventure(name)[0])[0] for name in shipped.adventure_names()}
    copies = zip(range(len(tables), INSTALLED), itertools.cycle(list(tables.items())))
    tables |= {f"{name}-{number}": table for number, (name, table) in copies}
    scores = "\n" + "".join(f"{name} 4 3210 5\n" for name in tables)
    more = {files.path_of("scores"): files.sealed(scores.encode())}
    sitting = Sitting(tables, more=more, language="fr", kind=kind)
    to_the_list, pico = sitting.lit_ms, sitting.pico
    sitting.start_game()
    pico.power_off()
    switched_on = pico.now
    pico.power_on()
    pico.run_until(lambda: any(pico.pixels()))
    sitting.check_for_crashes()
    return to_the_list, pico.display.changed_ms - switched_on
