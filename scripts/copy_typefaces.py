"""Copy DejaVu Sans, unchanged and with its licence, from Debian's fonts-dejavu-core 2.37.

apt-get install fonts-dejavu-core && python scripts/copy_typefaces.py
"""

import shutil
from pathlib import Path

from igroteka.printing.fonts import BOLD, REGULAR, path

SOURCE = Path("/usr/share/fonts/truetype/dejavu")
LICENCE = Path("/usr/share/doc/fonts-dejavu-core/copyright")

if __name__ == "__main__":
    for font in (REGULAR, BOLD):
        shutil.copyfile(SOURCE / path(font).name, path(font))
    shutil.copyfile(LICENCE, path(REGULAR).with_name("LICENSE.txt"))
