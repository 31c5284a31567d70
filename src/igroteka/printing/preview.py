"""Pictures of a PDF's pages, for where a PDF itself cannot be shown."""

from io import BytesIO

import pypdfium2

PIXELS_ACROSS = 900


def photograph(pdf: bytes) -> list[bytes]:
    """Each page as a WebP image. PDFium must not be used by two threads at once."""
    images = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            file = BytesIO()
            image = page.render(scale=PIXELS_ACROSS / page.get_width()).to_pil()
            image.save(file, "WEBP", quality=65, method=0)
            images.append(file.getvalue())
    return images
