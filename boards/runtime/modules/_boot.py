# Mounts the files where official MicroPython keeps them, on a plain board or on a W.


def _mount():
    import _rp2
    import vfs

    # The sizes of a page and of a read. Larger reads than the usual 32 bytes make a quicker start.
    sizes = {"progsize": 256, "readsize": 128}
    whole = _rp2.Flash()
    blocks = whole.ioctl(4, 0)
    # A W's filesystem is the end of the plain board's: its radio's drivers take the start.
    of_a_w = _rp2.Flash(start=(blocks - {352: 212, 768: 640}[blocks]) * 4096)
    # A Pico W's MicroPython covers the start of a plain filesystem, so one that is there is the
    # newer of the two. A Pico 2 W's does not reach so far, and may have left an old one standing.
    for flash in (whole, of_a_w) if blocks == 352 else (of_a_w, whole):
        try:
            volume = vfs.VfsLfs2(flash, **sizes)
            break
        except OSError:
            pass
    else:
        vfs.VfsLfs2.mkfs(whole, **sizes)
        volume = vfs.VfsLfs2(whole, **sizes)
    vfs.mount(volume, "/")


_mount()
del _mount
