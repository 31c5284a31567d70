"""Join the page's handwriting font, Shantell Sans (SIL Open Font License), into one TrueType file.

npm install && python scripts/make_print_font.py
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import subset
from fontTools.merge import Merger

from igroteka.printing.fonts import HAND, path

SOURCE = Path(__file__).parent.parent / "node_modules/@fontsource/shantell-sans"
SCRIPTS = {"latin": (0x20, 0x2300), "latin-ext": (0x100, 0x180), "cyrillic": (0x400, 0x2117)}


def main() -> None:
    # A PDF places letters one by one, so their alternate shapes would be dead weight.
    options = subset.Options(layout_features=[], hinting=False)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT"]
    with TemporaryDirectory() as folder:
        parts = [f"{folder}/{script}.ttf" for script in SCRIPTS]
        for part, (script, codes) in zip(parts, SCRIPTS.items(), strict=True):
            source = SOURCE / f"files/shantell-sans-{script}-600-normal.woff2"
            font = subset.load_font(source, options)
            subsetter = subset.Subsetter(options)
            subsetter.populate(unicodes=range(*codes))
            subsetter.subset(font)
            subset.save_font(font, part, options)
        Merger().merge(parts).save(path(HAND))
    shutil.copyfile(SOURCE / "LICENSE", path(HAND).with_name("LICENSE-shantell-sans.txt"))


if __name__ == "__main__":
    main()
