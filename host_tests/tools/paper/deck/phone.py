"""Photos as a phone saves them: lying on their side, and with the place where they were taken."""

import numpy as np
from PIL import ExifTags, Image

PLACE = "Secret Street 12"
QUARTERS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "white": (255,) * 3}
"""Of the upright photo, in reading order."""


def save_photo(path, size=(300, 400), noise=0):
    colours = np.array(list(QUARTERS.values()), np.uint8).reshape(2, 2, 3)
    upright = Image.fromarray(colours).resize(size, Image.Resampling.NEAREST)
    if noise:
        grain = np.random.default_rng(1).integers(0, 256, (size[1], size[0], 3), np.uint8)
        upright = Image.blend(upright, Image.fromarray(grain), noise)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = PLACE.encode()
    upright.transpose(Image.Transpose.ROTATE_90).save(path, exif=exif.tobytes())
    return path
