"""A four-player game that passes through every screen. Named moments are the manual's pictures."""

from host_tests.firmware.survival.camp import Camp


def tour(camp: Camp):
    """Yields a name, or None, at each screen worth a look."""
    for part in (_set_up, _day, _fights, _night, _end):
        yield from part(camp)


def _steps(camp, *steps):
    for keys in steps:
        camp.press(keys)
        yield None


def _pages(camp):
    screen = camp.box.screen()
    while camp.box.screen() is screen:
        yield None
        camp.press("#")


def _set_up(camp):
    yield from _steps(camp, "2", "#", "4 0", "#", "#", "#", "#")
    yield "set-up"
    yield from _steps(camp, "#", "#", "#", "#")
    camp.press("#", dice=[4, 11, 9, 11])
    yield "leader"
    camp.press("#", dice=[12, 3])
    yield from _steps(camp, "", "#", "0", "#")
    yield from _pages(camp)


def _day(camp):
    yield from _steps(camp, "3", "6", "0", "3 # 8 4 9")
    yield "sheet"
    yield from _steps(camp, "# 3333 44", "* 2")
    camp.menu("Next quest stage")
    camp.wait()
    yield "board"
    camp.menu("Actions")
    yield from _steps(camp, "", "#", "* 8888", "88 #", "* 8 #", "* 8 #", "* 8 #", "* * 9")
    camp.press("#", dice=[7, 12, 1, 10])
    yield "dice"
    camp.press("# 9 10 #", dice=range(3, 13))
    yield from _steps(camp, "", "# # * # 22 #", "* * *", "8888", "*")


def _fights(camp):
    yield from _steps(camp, "0 7", "12 # #", "6 #", "8 # 2")
    camp.wait()
    yield "enemy"
    yield from _steps(camp, "#", "#")
    yield "ready"
    camp.press("#", dice=[5, 9])
    camp.press("4")
    yield "fight"
    camp.press("3", dice=[9])
    yield from _steps(camp, "", "2", "5", "5 # #")
    yield "retreat"
    yield from _pages(camp)
    yield from _steps(camp, "7", "#", "# 7", "12 #", "1 #", "#")
    yield from _pages(camp)
    yield from _steps(camp, "7 999 # 12 # # 12 # 1", "#", "*", "*")
    camp.menu("Correct the enemy")
    yield from _steps(camp, "# 10 # # # 12 #", "10 # 4")
    for _round in range(2):
        camp.press("#", dice=[1, 12])
        yield from _steps(camp, "", "#")
        yield from _pages(camp)
        yield "lethal" if _round else None
        camp.press("1" if _round else "4")
    yield from _steps(camp, "9 1")
    camp.press("#", dice=[12, 1])
    camp.press("2 9 # #")
    yield from _pages(camp)


def _night(camp):
    camp.press("# #")
    yield "night"
    yield from _steps(camp, "#", "7 #")
    assert camp.box.screen().pages.count <= 2  # it is read every night
    yield from _pages(camp)
    yield from _steps(camp, "2", "# # #")
    assert camp.box.showing() == "Pick"
    yield "handover"
    yield from _steps(camp, "3")
    camp.cut_power()
    yield from _steps(camp, "", "0", "* #")


def _end(camp):
    yield from _steps(camp, "8 5", "#", "8 4444")
    yield from _pages(camp)
    camp.press("8 5 #")
    yield "end"
    yield from _steps(camp, "#", "#")
