# The firmware is not frozen: it runs from ROMFS, where an update can replace it.
freeze("modules")  # noqa: F821
