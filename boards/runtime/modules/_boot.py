# Mounts the files where official MicroPython keeps them, on a plain board or on a W, and then
# lets a file that has just been dragged onto the board install what it brought.


def _start():
    import _rp2
    import vfs

    # The sizes of a page and of a read. Larger reads than the usual 32 bytes make a quicker start.
    sizes = {"progsize": 256, "readsize": 128}
    whole = _rp2.Flash()
    blocks = whole.ioctl(4, 0)
    # A W's filesystem is the end of the plain board's: its radio's drivers take the start.
    of_a_w = _rp2.Flash(start=(blocks - {352: 212, 768: 640}[blocks]) * 4096)

    def is_a_w():
        # A plain board always has a third of VSYS at GP29. A W has it only while GP25 is high.
        from time import sleep_ms

        from machine import ADC, Pin

        vsys, seen = ADC(Pin(29)), []
        for level in (1, 0):
            Pin(25, Pin.OUT, value=level)
            sleep_ms(5)
            seen.append([vsys.read_u16() for _ in range(4)][-1] > 11900)  # 1.8 V, a Pico's least
        return seen == [True, False]

    def read(flash, block, size=16):
        content = bytearray(size)
        flash.readblocks(block, content, 0)
        return bytes(content)

    def open_volume(flash):
        # littlefs would mount any stale block of a directory, too.
        if b"littlefs" in (read(flash, 0)[8:], read(flash, 1)[8:]):
            try:
                return vfs.VfsLfs2(flash, **sizes)
            except OSError:
                pass
        return None

    def is_used(block):
        # Formatting writes 64 bytes, so a superblock with no more than that never held anything.
        start = read(whole, block)
        if start[8:] == b"littlefs":
            return read(whole, block, 4096)[64:] != b"\xff" * (4096 - 64)
        return start[3:8] == b"MSDOS"

    volumes = [volume for volume in map(open_volume, (whole, of_a_w)) if volume]
    if len(volumes) == 2:
        # A Pico W's MicroPython covers the start of a plain filesystem, so one that is there is
        # the newer. A Pico 2 W's does not reach so far, and may have left an old one standing.
        if blocks == 768 and is_a_w():
            volumes.reverse()
        volumes = [volume for volume in volumes if any(volume.ilistdir("/"))] or volumes
    # Files that we cannot read are still somebody's: a damaged volume, another layout, or FAT.
    if not volumes and not any(map(is_used, range(blocks))):
        flash = of_a_w if is_a_w() else whole
        vfs.VfsLfs2.mkfs(flash, **sizes)
        volumes = [vfs.VfsLfs2(flash, **sizes)]
    if volumes:
        vfs.mount(volumes[0], "/")

    # tools/escapement/hardware/uf2/delivery.py describes this.
    rom = memoryview(vfs.rom_ioctl(2, 0))
    if rom[:8] == b"DELIVERY":
        from binascii import crc32
        from struct import unpack_from

        checksum, end, installer_end = unpack_from("<3I", rom, 8)
        if crc32(rom[12 : min(end, len(rom))]) == checksum:
            exec(bytes(rom[20:installer_end]), {"__name__": "__main__"})


_start()
del _start
